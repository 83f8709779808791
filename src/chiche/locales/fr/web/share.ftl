link = Lien
copy = Copier
copied = Copié
share = Partager
code = Code QR du lien
local = Ce lien ne marche que sur cet ordinateur. Pour les téléphones de la pièce, lancez Chiche avec
