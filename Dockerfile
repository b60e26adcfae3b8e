# The image of the Hugging Face Space. See docs/deployment.md.
FROM python:3.14-slim

RUN useradd --create-home --uid 1000 user
USER user
ENV HOME=/home/user
ENV PATH=/home/user/.local/bin:$PATH
WORKDIR /home/user/source

COPY --chown=user . .
RUN pip install --user --no-cache-dir --constraint constraints.txt .
WORKDIR /home/user
# If the download fails, the app still starts, and fetches a region when it is first picked.
RUN mitoguard data demo || echo "Some demo regions are not in the image."

# A Space is shown in another site's frame, where the cookie that XSRF protection needs is dropped.
ENV STREAMLIT_SERVER_ENABLE_XSRF_PROTECTION=false
ENV STREAMLIT_SERVER_ADDRESS=0.0.0.0
# The welcome message would ask an outside service for this machine's address.
ENV STREAMLIT_LOGGER_HIDE_WELCOME_MESSAGE=true
EXPOSE 7860
CMD ["mitoguard", "app", "--no-browser", "--port", "7860"]
