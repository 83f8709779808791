"""The metrics that Prometheus reads at /metrics, in addition to the process's standard ones."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

tables = Gauge("chiche_tables", "Tables in memory.")
sockets = Gauge("chiche_sockets", "Open WebSockets.")
tables_opened = Counter("chiche_tables_opened", "Tables opened.", ["game"])
moves = Counter("chiche_moves", "Moves stored.")
refusals = Counter("chiche_refusals", "Requests and messages refused.", ["code"])
storage_failures = Counter("chiche_storage_failures", "Commits that failed.")
commit_seconds = Histogram("chiche_commit_seconds", "Time a commit takes.", buckets=_SECONDS)
job_seconds = Histogram(
    "chiche_job_seconds", "Time a job takes, its wait included.", ["pool"], buckets=_SECONDS
)
notices = Counter("chiche_notices", "Turn notices, by what became of them.", ["outcome"])
workers_lost = Counter("chiche_workers_lost", "Workers that died or overran.", ["pool"])
