refused-no_profile = This link opens nothing here. It may be cut short, or be for another Chiche.
refused-revoked = This link has been revoked, or what it opened has been deleted.
refused-token_used = That token has been used before. Choose a new one at random.
refused-too_many_profiles = Too many new private links from your address: the limit is { $limit } an hour.
refused-too_much_kept = Too much has been saved from your address: the limit is { $limit } MB an hour.
refused-variants_full = You can keep { $limit } variants, and { $megabytes } MB in all. Delete one first.
