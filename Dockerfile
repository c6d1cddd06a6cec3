FROM python:3.13-slim

COPY pyproject.toml README.md LICENSE /src/
COPY bot /src/bot
COPY cogs /src/cogs
COPY renderers /src/renderers
COPY deploy/entrypoint.sh /usr/local/bin/
RUN pip install --no-cache-dir /src && rm -r /src \
    && useradd --system homegame && install -d -o homegame -m 700 /data

USER homegame
WORKDIR /data
VOLUME /data
ENTRYPOINT ["entrypoint.sh"]
