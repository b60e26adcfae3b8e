"""The images under review on a page, and the commands that the browser applies to them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from mitoguard.review.actions import Decision
from mitoguard.review.review import Review
from mitoguard.review.reviewed_image import ReviewedImage
from mitoguard.review.snapshot import ReviewSnapshot
from mitoguard.ui.state.open_slide import OpenSlide
from mitoguard.ui.state.session import Scope, UserSession, get_current_session, get_storage_key
from mitoguard.ui.state.viewer_data import ViewerData


@dataclass(frozen=True)
class OpenCase:
    session: UserSession
    scope: Scope
    viewer_data: ViewerData
    """The image in the viewer."""
    images: Mapping[str, ReviewedImage]
    """Every image that is pooled, by its `ViewerData.id`."""
    slide: OpenSlide | None = None
    """The slide of which the image is a hotspot. It keeps the actions."""

    @property
    def current_image(self) -> ReviewedImage:
        return self.images[self.viewer_data.id]

    @property
    def reviews(self) -> list[Review]:
        return [image.review for image in self.images.values()]

    @property
    def details_key(self) -> str:
        if self.slide:
            return self.slide.storage_key
        is_uploaded = self.scope == "case"
        return self.session.case_id if is_uploaded else self.current_image.review.image_sha256

    def apply_command(self, command: dict[str, Any]) -> tuple[Review, int] | None:
        """Return the review and cell index of the decision that an undo removed, if any."""
        undone = None
        if command["kind"] == "undo":
            undone = self._undo()
        elif image := self.images.get(command["imageId"]):
            review, action_count = image.review, len(image.review.actions)
            review.apply_action(command)
            if len(review.actions) > action_count:
                self.session.action_history.append(review.image_sha256)
        if self.slide:
            self.slide.sync_hotspot_review()
        return undone

    def _undo(self) -> tuple[Review, int] | None:
        """Undo the latest action on any image. Reopened actions come last, the viewer's first."""
        reviews = {review.image_sha256: review for review in self.reviews if review.actions}
        history = self.session.action_history
        order = [*reversed(history), self.current_image.review.image_sha256, *reviews]
        position = next((n for n, sha256 in enumerate(order) if sha256 in reviews), None)
        if position is None:
            return None
        if position < len(history):
            del history[-1 - position]
        review = reviews[order[position]]
        action = review.actions[-1]
        review.undo()
        return (review, action.cell) if isinstance(action, Decision) else None

    def build_snapshots(self) -> dict[str, str | None]:
        """Return what the browser should store under each key. None deletes the entry."""
        if self.slide:
            return self.session.build_slide_snapshots(self.slide)
        return {
            key: ReviewSnapshot.from_review(review).model_dump_json() if review.actions else None
            for review in self.reviews
            if (key := get_storage_key(self.scope, review.image_sha256)) in self.session.synced_keys
        }


def get_session_review(viewer_data: ViewerData) -> Review:
    """Return this session's review of a shared image, and evict its other empty reviews."""
    session, shared = get_current_session(), viewer_data.image.review
    key = f"{shared.image_sha256} {shared.result.image}"
    if key not in session.shared_reviews:
        session.synced_keys.discard(get_storage_key("shared", shared.image_sha256))
    session.shared_reviews = {
        k: r for k, r in session.shared_reviews.items() if r.actions or k == key
    }
    return session.shared_reviews.setdefault(key, shared.model_copy(update={"actions": []}))
