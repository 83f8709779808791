quick-basari-name = Quick Basari
quick-basari-about = Two rounds of five turns.
