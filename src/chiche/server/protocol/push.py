"""Turn notices by Web Push: what crosses the wire."""
