link = Lien
copy = Copier
copied = Copié
share = Partager
code = Code QR du lien
local = Ce lien ne marche que sur cet ordinateur. Pour les téléphones autour de vous, lancez Chiche avec

no-picture = L’image n’a pas pu être créée. Rechargez la page pour réessayer.
share-picture = Partager l’image
save-picture = Enregistrer l’image
