FROM node:22-bookworm-slim AS node

FROM python:3.12-slim-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
COPY . /source
RUN python -m venv /opt/chiche && /opt/chiche/bin/pip install --no-cache-dir "/source[postgres]"

FROM python:3.12-slim-bookworm
COPY --from=build /opt/chiche /opt/chiche
RUN useradd --system chiche && install -d -o chiche -m 700 /data
USER chiche
ENV PATH=/opt/chiche/bin:$PATH \
    CHICHE_HOST=0.0.0.0 \
    CHICHE_PORT=8000 \
    CHICHE_DB=sqlite:////data/chiche.sqlite \
    CHICHE_NO_BROWSER=1
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD python -c "import urllib.request as web; web.urlopen('http://127.0.0.1:$CHICHE_PORT/health')"
ENTRYPOINT ["chiche"]
CMD ["serve"]
