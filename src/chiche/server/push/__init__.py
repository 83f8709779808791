"""Web Push: choosing who is told of their turn, wording the notice, and delivering it."""
