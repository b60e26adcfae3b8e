// A strip of crops of the current image's cells, most uncertain first.
const CROP_UM = 32;
const PAGE_SIZE = 40;

class Gallery {
  constructor(root, tiles, mpp, { onSelect, onDecide }) {
    Object.assign(this, { root, tiles, mpp, onSelect, onDecide, cells: [], renderedCount: PAGE_SIZE });
    this.cards = new Map();
    this.root.replaceChildren();
    this.root.onscroll = () => {
      if (root.scrollLeft + 2 * root.clientWidth > root.scrollWidth) this.ensureRendered(this.renderedCount + PAGE_SIZE);
    };
  }

  update(cells, selectedIndex) {
    Object.assign(this, { cells, selectedIndex });
    const cards = cells.slice(0, this.renderedCount).map((cell) => {
      const key = [cell.index, cell.x, cell.y].join();
      if (!this.cards.has(key)) this.cards.set(key, this.createCard(cell));
      const card = this.cards.get(key);
      const label = { accept: "accepted", reject: "rejected" }[cell.decision] ?? (cell.counted ? "counted" : "not counted");
      card.querySelector(".label").textContent = cell.probability === null && cell.counted
        ? "added" : `${cell.probability?.toFixed(2) ?? ""} ${label}`;
      card.dataset.decision = cell.decision ?? "";
      card.ariaCurrent = cell.index === selectedIndex;
      card.onclick = ({ target, detail }) => {
        if (detail > 1) return;
        if (target.dataset.kind) this.onDecide(cell, target.dataset.kind);
        else this.onSelect(cell);
      };
      return card;
    });
    if (cards.length !== this.root.children.length || cards.some((card, n) => card !== this.root.children[n])) {
      this.root.replaceChildren(...cards);
    }
  }

  ensureRendered(count) {
    if (this.renderedCount >= Math.min(count, this.cells.length)) return;
    this.renderedCount = count;
    this.update(this.cells, this.selectedIndex);
  }

  createCard(cell) {
    const card = this.root.getRootNode().querySelector("template").content.firstElementChild.cloneNode(true);
    this.tiles.drawCrop(card.querySelector("canvas"), cell, CROP_UM / this.mpp);
    return card;
  }

  step(offset) {
    const position = this.cells.findIndex((cell) => cell.index === this.selectedIndex) + offset;
    if (!this.cells[position]) return;
    this.ensureRendered(position + 8);
    const card = this.root.children[position];
    this.root.scrollLeft = card.offsetLeft - (this.root.clientWidth - card.offsetWidth) / 2;
    this.onSelect(this.cells[position]);
  }
}
