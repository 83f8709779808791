title = Vous
name = Votre nom
save = Enregistrer
cancel = Annuler
finished =
    { $count ->
        [one] { $count } partie terminée
       *[other] { $count } parties terminées
    }
won =
    { $count ->
        [one] { $count } gagnée
       *[other] { $count } gagnées
    }
puzzles =
    { $count ->
        [one] { $count } casse-tête résolu
       *[other] { $count } casse-tête résolus
    }
best = Record ({ $game }) : { $height } mm

devices = Sur tous vos appareils
devices-help = Il n’y a pas de compte. Un seul lien privé porte votre nom, vos places, vos variantes, vos records et vos parties. Gardez-le en lieu sûr : certains navigateurs oublient un site au bout d’une semaine.
show-link = Afficher mon lien privé
link-warning = Ne le donnez à personne : quiconque l’a peut jouer à votre place.
paste = Vous avez déjà un lien ? Collez-le
paste-open = Ouvrir
was-revoked = Le lien de cet appareil a été révoqué. Ouvrez le nouveau pour retrouver vos parties.

revoke = Révoquer le lien
revoke-help = Vous recevez un nouveau lien. Tous les autres appareils perdent vos places et tout le reste, jusqu’à ce qu’ils l’ouvrent.
revoke-done = L’ancien lien ne fonctionne plus. Gardez le nouveau.

data = Ce qui est conservé
data-help = Ce serveur conserve tout ce que porte votre lien, ainsi que les coups et les messages de vos parties.
download = Tout télécharger
sign-out = M’oublier sur cet appareil
sign-out-help = Tout reste sur le serveur, et seul votre lien privé permet d’y revenir. Assurez-vous de l’avoir.
sign-out-done = Cet appareil vous a oublié.
delete = Tout effacer
delete-help = Vos variantes, vos records, votre série et vos parties en solo ou contre des robots sont effacés pour de bon. Dans les parties avec d’autres personnes, votre nom et vos messages sont effacés, et vous abandonnez celles qui sont en cours.
delete-done = Tout ce qui était conservé sur vous a été effacé.

open-as = Continuer sous le nom de { $name } ?
open-unnamed = Continuer avec ce lien ?
open-help =
    { $count ->
        [0] Cet appareil aura tout ce que porte ce lien.
        [one] Cet appareil aura la partie, les variantes et les records de ce lien.
       *[other] Cet appareil aura les { $count } parties, les variantes et les records de ce lien.
    } N’ouvrez que votre propre lien.
open-own =
    { $count ->
        [0] Cet appareil a déjà ses propres variantes ou records.
        [one] Cet appareil a déjà une partie.
       *[other] Cet appareil a déjà { $count } parties.
    } Si c’est à quelqu’un d’autre, laissez tout à part : cela reviendra quand l’appareil vous oubliera.
open = Continuer
open-merge = Continuer, et tout réunir
open-apart = Continuer, et laisser à part
open-not-mine = Ce n’est pas mon lien
