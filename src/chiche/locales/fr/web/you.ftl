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
best-streak =
    { $count ->
        [one] Meilleure série : { $count } jour
       *[other] Meilleure série : { $count } jours
    }

record = Votre palmarès
record-help = Une partie contre plusieurs robots compte pour le plus fort d’entre eux. Les entraînements ne comptent pas.
won-of =
    { $won ->
        [one] { $won } gagnée sur { $played }
       *[other] { $won } gagnées sur { $played }
    }
played =
    { $played ->
        [one] { $played } jouée
       *[other] { $played } jouées
    }
rivals-people = Entre humains
rivals-shared = Sur un seul appareil
rivals-nobody = Sans adversaire
rivals-unknown = Parties anciennes

link = Votre lien privé
link-help = Il n’y a pas de compte. Ouvrez ce lien sur un autre appareil pour y retrouver votre nom, vos places, vos variantes et vos résultats. Gardez-en une copie, au cas où vous perdriez cet appareil ou effaceriez ses cookies.
show-link = Afficher mon lien privé
link-warning = Ne le donnez à personne : quiconque l’a peut jouer à votre place.

devices = Vos appareils
device = Un navigateur
device-this = Cet appareil
device-seen = Dernière visite le { $date }
sign-out = Déconnecter
sign-out-this = Déconnecter cet appareil
sign-out-this-help = Tout reste sur le serveur, et seuls votre lien privé ou un autre de vos appareils permettent d’y revenir. Assurez-vous d’en avoir un.
sign-out-this-done = Cet appareil a été déconnecté.
sign-out-other = Déconnecter l’autre appareil
sign-out-other-help = Cet autre appareil perd aussitôt vos places et tout le reste. Votre lien privé ne change pas : quiconque l’a peut se reconnecter.
sign-out-other-done = L’autre appareil a été déconnecté.
revoke = Déconnecter tous les autres et changer mon lien
revoke-help = Tous les autres appareils sont aussitôt déconnectés. Votre lien privé et vos liens de place inutilisés cessent de fonctionner, et vous recevez un nouveau lien privé.
revoke-done = Les autres appareils sont déconnectés, et l’ancien lien ne fonctionne plus. Gardez le nouveau.

data = Ce qui est conservé
data-help = Ce serveur conserve votre nom, vos places, vos variantes, vos casse-tête et vos résultats, ainsi que les coups et les messages de vos parties.
download = Tout télécharger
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
    } Si c’est à quelqu’un d’autre, laissez tout à part : cela reviendra quand vous déconnecterez cet appareil.
open = Continuer
open-merge = Continuer, et tout réunir
open-merge-help = Les deux joueurs n’en font plus qu’un, avec la première tour terminée de chaque jour. Les deux liens privés ouvriront ce joueur.
open-apart = Continuer, et laisser à part
open-not-mine = Ce n’est pas mon lien
