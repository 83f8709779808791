refused-no_profile = Ce lien n’ouvre rien ici. Il est peut-être tronqué, ou destiné à un autre Chiche.
refused-revoked = Ce lien a été révoqué, ou ce qu’il ouvrait a été effacé.
refused-token_used = Ce jeton a déjà servi. Tirez-en un nouveau au hasard.
refused-too_many_profiles = Trop de nouveaux liens privés depuis votre adresse : la limite est de { $limit } par heure.
refused-too_much_kept = Trop de données enregistrées depuis votre adresse : la limite est de { $limit } Mo par heure.
refused-variants_full = Vous pouvez garder { $limit } variantes, et { $megabytes } Mo en tout. Supprimez-en une d’abord.
