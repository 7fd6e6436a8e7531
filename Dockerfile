FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/elo \
    && /opt/elo/bin/pip install --no-cache-dir --requirement requirements.txt

FROM python:3.13-slim
COPY --from=build /opt/elo /opt/elo
RUN useradd --create-home elo
USER elo
WORKDIR /home/elo
ENV PATH=/opt/elo/bin:$PATH ELO_HOST=0.0.0.0 MALLOC_ARENA_MAX=1 PYTHONUNBUFFERED=1
ARG ELO_ENCODER
RUN python -m elo.encoder && python -m elo.extraction.requests
# No EXPOSE: Dokku would publish that port in place of 80 and 443.
CMD ["elo", "up"]
