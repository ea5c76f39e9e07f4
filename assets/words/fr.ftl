# French. Model-written; en.ftl explains the arguments.

## Names that other messages use

title = Morpion
game-name = { $game ->
   *[classic] Classique
    [vanishing] Éphémère
    [ultimate] Ultime
}
player-name = { $player ->
   *[person] Deux joueurs
    [online] Ami en ligne
    [easy] Facile
    [novice] Novice
    [medium] Moyen
    [keen] Habile
    [sharp] Rusé
    [hard] Difficile
    [master] Maître
    [expert] Expert
}
# Squares, and so places, are adverbs: they take no article or preposition.
square-name = { $square ->
    [top-left] en haut à gauche
    [top-middle] en haut au milieu
    [top-right] en haut à droite
    [middle-left] au milieu à gauche
   *[centre] au centre
    [middle-right] au milieu à droite
    [bottom-left] en bas à gauche
    [bottom-middle] en bas au milieu
    [bottom-right] en bas à droite
}
other-square-name = { $other ->
    [top-left] en haut à gauche
    [top-middle] en haut au milieu
    [top-right] en haut à droite
    [middle-left] au milieu à gauche
   *[centre] au centre
    [middle-right] au milieu à droite
    [bottom-left] en bas à gauche
    [bottom-middle] en bas au milieu
    [bottom-right] en bas à droite
}
board-name = { $board ->
    [top-left] en haut à gauche
    [top-middle] du haut
    [top-right] en haut à droite
    [middle-left] de gauche
   *[centre] du centre
    [middle-right] de droite
    [bottom-left] en bas à gauche
    [bottom-middle] du bas
    [bottom-right] en bas à droite
}
board-title = Grille { board-name }
place = { $board ->
    [none] { square-name }
   *[other] { square-name } dans la grille { board-name }
}
coordinates = { $board ->
    [none] ligne { $row }, colonne { $column }
   *[other] grille { board-name }, ligne { $row }, colonne { $column }
}

## The header and the scoreboard

menu = Menu
game-picker = Jeu : { game-name }
rules = Règles
score = Score
you = Toi
chip-name = { $who ->
    [you] Toi ({ $mark })
    [friend] Ami ({ $mark })
   *[other] Joueur { $mark }
}
opponent-picker = Adversaire : { player-name }
count = { $count }
ties = Nuls
not-scored = Non compté
round-not-scored = Cette partie ne compte pas.
ties-spoken = Matchs nuls : { $count }
wins-spoken = { $who ->
    [you] Toi avec { $mark } : { $count }
    [friend] Ton ami avec { $mark } : { $count }
    [computer] L’ordi avec { $mark } : { $count }
   *[other] { $mark } : { $count }
}

## The status: a headline, and a detail under it

status = { $ended ->
    [yes] { $headline } { $detail }
   *[no] { $headline }. { $detail }
}
turn-of = À { $mark } de jouer
your-turn = À toi
computer-thinks = L’ordi réfléchit
computer-not-ready = L’ordi n’est pas prêt
mark-wins = { $mark } gagne !
you-win = Tu gagnes !
first-win = Première victoire : { player-name }
computer-wins = L’ordi gagne !
friends-turn = Au tour de ton ami
friend-wins = Ton ami gagne !
tie = Match nul !
review-shows-why = L’analyse dit pourquoi.
moves-left = { $count ->
    [one] Encore { $count } coup avant le nul.
    [many] Encore { $count } de coups avant le nul.
   *[other] Encore { $count } coups avant le nul.
}
play-on-board = Joue dans la grille { board-name }.
play-on-any-board = Choisis une grille ouverte.
pick-square = Choisis une case dans la grille { board-name }.
tap-again = Touche encore pour jouer ici.
refused-wait = Attends le coup de l’ordi.
refused-friend = Attends le coup de ton ami.
refused-watching = Tu regardes. Seuls les deux joueurs peuvent jouer.
refused-taken = Cette case est prise.
refused-fading = Ce pion est encore là. Il disparaît après le prochain coup de son camp.
refused-board = Cette grille n’est pas en jeu.
refused-over = Cette partie est terminée.
refused-solved = Il n’y a plus rien à trouver ici.
play-computer = Jouer contre l’ordi
try-level = Essayer { player-name }
try-game = Essayer { game-name }
fix-mistake = Corrige ton erreur

## Live play

invite = Inviter
invite-a-friend = Inviter un ami
opening-room = Ouverture du salon...
send-this-link = Envoie ce lien, ou fais scanner le code à ton ami. Il vaut pour toutes vos parties.
link-is-local = Ce lien ne marche que sur cet ordinateur. Pour en inviter un autre, utilise l’adresse réseau du serveur.
qr-code = Le lien en code QR
show-qr-code = Afficher en code QR
qr-code-needs-server = Un code QR doit mener à une page. Indique un serveur qui a le jeu.
as-typed = { $text }
server = Serveur
change-server = Autre serveur
name-a-server = Le jeu en ligne demande un serveur, lancé par « tic-tac-toe serve ». Tape ou colle son adresse.
bad-server = Ce n’est pas une adresse de serveur. Exemples : https://example.org ou 192.168.1.5:8080.
paste = Coller
paste-link = Coller partie ou lien

connecting = Connexion
waiting-for-friend = En attente de ton ami
room-closed = Hors connexion
you-are = Tu joues les { $mark }.
watching = { $resigned ->
    [none] Tu regardes la partie.
   *[other] { $resigned } a abandonné. Tu regardes la partie.
}
take-seat = Jouer les O
friend-away = Ton ami est absent. La partie attend.
friend-is-away = Ton ami est absent.
friend-declined = Ton ami a refusé.
friend-left = Ton ami est parti. Il peut revenir.
asks-take-back = Ton ami demande à annuler un coup.
asked-take-back = Tu as demandé à annuler ton coup.
asks-next-round = { $another ->
    [yes] Ton ami veut jouer en mode { game-name }.
   *[no] Ton ami veut rejouer.
}
asked-next-round = { $another ->
    [yes] Tu as proposé le mode { game-name } à ton ami.
   *[no] Tu as proposé à ton ami de rejouer.
}
next-round-is = Prochaine partie : { game-name }.
play-game = { game-name }
resigned = { $you ->
    [yes] Tu as abandonné.
   *[no] Ton ami a abandonné.
}
accept = Accepter
decline = Refuser
withdraw = Retirer la demande
already-asked = Tu as déjà demandé. Ton ami n’a pas encore répondu.
resign = Abandon
resign-question = Abandonner la partie ?
resign-warning = Ton ami la gagne. Tu pourras ensuite rejouer.
leave-room-question = Quitter ce salon ?
leave-room-warning = La pendule continue de tourner en ton absence. Si ton temps s’écoule, tu perds la partie.
leave = Quitter

connection-lost = Connexion perdue. Nouvel essai...
awaits-server = Pas encore : le serveur n’a pas répondu.
request-not-sent = Pas de connexion. Ta demande partira à son retour.
move-not-sent = Pas de connexion. Ton coup partira à son retour.
seat-not-saved = Pas de sauvegarde : si tu recharges ou fermes, tu perds ta place.
server-unreachable = Serveur injoignable. Nouvel essai...
too-many-connections = Le serveur a trop de connexions depuis ton réseau. Nouvel essai...
moves-coming-back = Le serveur a perdu les derniers coups. Ils reviendront avec ton ami.
tls-untrusted = Cet ordinateur ne fait pas confiance au certificat du serveur.
tls-expired = Le certificat du serveur a expiré, ou cet ordinateur n’est pas à l’heure.
tls-wrong-name = Le certificat du serveur vaut pour une autre adresse.
tls-failed = Le serveur n’offre pas de connexion sécurisée. Vérifie son adresse.
tls-not-built = Cette copie du jeu a été compilée sans HTTPS.
room-gone = Ce salon n’existe plus. Un salon dure 30 jours après le dernier coup.
server-too-new = Le serveur est trop récent pour cette version du jeu. Mets-la à jour ou recharge la page.
too-many-rooms = Trop de salons ont été ouverts depuis ton réseau. Réessaie plus tard.
too-many-watchers = Ce salon est plein.
room-elsewhere = Ce salon est sur un autre serveur. Ouvre son lien pour y aller.
link-bad-code = Impossible d’ouvrir ce lien : son code est tronqué ou mal saisi. Redemande-le.
link-no-server = Impossible d’ouvrir ce lien : le jeu en ligne demande un serveur, et il n’y en a pas ici.

## Characters

creature-name = { $creature ->
   *[chick] Poussin
    [frog] Grenouille
    [rabbit] Lapin
    [octopus] Poulpe
    [fox] Renard
    [robot] Robot
    [owl] Hibou
    [dragon] Dragon
    [cat] Chat
    [bear] Ours
    [mouse] Souris
    [penguin] Pingouin
    [elephant] Éléphant
    [crab] Crabe
    [lion] Lion
    [bee] Abeille
}
colour-name = { $colour ->
   *[yellow] Jaune
    [green] Vert
    [pink] Rose
    [purple] Violet
    [orange] Orange
    [blue] Bleu
    [brown] Marron
    [red] Rouge
    [grey] Gris
    [magenta] Fuchsia
    [white] Blanc
    [black] Noir
    [indigo] Indigo
    [turquoise] Turquoise
    [gold] Doré
    [lime] Anis
}
fr-colour-m = { $colour ->
   *[yellow] jaune
    [green] vert
    [pink] rose
    [purple] violet
    [orange] orange
    [blue] bleu
    [brown] marron
    [red] rouge
    [grey] gris
    [magenta] fuchsia
    [white] blanc
    [black] noir
    [indigo] indigo
    [turquoise] turquoise
    [gold] doré
    [lime] anis
}
fr-colour-f = { $colour ->
   *[yellow] jaune
    [green] verte
    [pink] rose
    [purple] violette
    [orange] orange
    [blue] bleue
    [brown] marron
    [red] rouge
    [grey] grise
    [magenta] fuchsia
    [white] blanche
    [black] noire
    [indigo] indigo
    [turquoise] turquoise
    [gold] dorée
    [lime] anis
}
character-name = { creature-name } { $creature ->
    [frog] { fr-colour-f }
    [mouse] { fr-colour-f }
    [bee] { fr-colour-f }
   *[other] { fr-colour-m }
}
your-character = Ton personnage
creature = Créature
colour = Couleur
done = Terminé

## My rooms

my-rooms = Mes salons
more-rooms = Autres salons : { $count }
rooms-wait = Salons qui t’attendent : { $count }
rooms-limit = Le jeu ne suit que tes salons les plus récents, { $limit } au plus par serveur.
room-is-empty = Encore personne
room-invited = Invitation ouverte
room-friends-turn = À ton ami
room-asks-take-back = Demande à annuler
room-asks-rematch = Veut rejouer
room-asks-other-game = Propose un jeu
room-clock-runs = Ton temps file
room-asked-take-back = Tu veux annuler
room-asked-rematch = Tu veux rejouer
room-asked-other-game = Ta proposition
room-won = Tu as gagné
room-lost = Tu as perdu
room-won-on-time = Tu gagnes au temps
room-lost-on-time = Tu perds au temps
room-declined = A refusé
room-unsent = Pas encore envoyé
room-expired = Expiré
room-seat-lost = Place prise
room-not-followed = Non suivi
room-score = { $wins } : { $losses }
room-spoken = { $first }. { $second }. { game-name }. { recent-form }.
room-calls = { $first } : { $second }.
call-your-turn = { $first } attend ton coup.
call-clock-runs = Ta pendule tourne contre { $first }.
call-friends-turn = C’est à { $first } de jouer.
call-other-game = { $first } veut jouer à { game-name }.
call-resigned = { $first } a abandonné.
call-result = { $second } contre { $first }.
friend-joined = { character-name } a rejoint ton salon.
go-there = Y aller
forget = Oublier
room-forget = { forget } : { room-spoken }
forget-question = Oublier ce salon ?
forget-warning = Cet appareil perd sa place pour de bon. Les parties restent dans l’historique.
forget-resigns = Tu abandonnes la partie, et { $first } la gagne.
forget-cannot-resign = Sans connexion, tu ne peux pas abandonner, et { $first } continuera d’attendre.
notify-me = Me prévenir
notifying = Alertes activées
not-notifying = Alertes désactivées
notifications-blocked = Les notifications sont bloquées. Autorise-les pour ce site dans le navigateur.
notifications-unavailable = Pas de notifications ici. Le titre te prévient quand même.
notifications-on = Tu auras ici des nouvelles de tes salons tant que le jeu est ouvert.

## A room's links

room-link = Lien du salon
send-watch-link = Ce lien permet de regarder, mais pas de jouer.
invite-again = Réinviter
other-device = Continuer sur un autre appareil
other-device-title = Autre appareil
seat-link-is-private = Ce lien n’est que pour toi : qui l’ouvre joue à ta place. Cet appareil garde aussi la place.
seat-link-not-copied = Presse-papiers inutilisable. Scanne le code ou saisis le lien.
seat-link-is-old = Ce lien ne donne plus de place. Prends-en un autre là où tu joues.
seat-already-held = Cet appareil a déjà une place dans ce salon, et la garde.
seat-was-taken = Quelqu’un a pris ta place en ton absence, avant ton premier coup.
own-room = Mon salon ?
own-room-how = Pour amener ta place ici, va dans ce salon sur l’appareil où tu joues. Touche « { room-link } », puis « { other-device } », et ouvre ce lien ici.
watching-own-room = Tu regardes. Ton salon ? Choisis « { other-device } » là où tu joues.

## The clock

clock = Pendule
no-clock = Sans pendule
clock-name = { $minutes }+{ $seconds }
clock-rule = Pendule : { $minutes } min chacun, plus { $seconds } s par coup.
clocks-spoken = Temps restant : X { $first }, O { $second }
clock-is-low = Tes dix dernières secondes !
you-ran-out = Ton temps est écoulé.
friend-ran-out = Le temps de ton ami est écoulé.
mark-ran-out = Le temps de { $mark } est écoulé.

## A party

party = Fête
party-code = Code de la fête
party-code-is = { party-code } : { $text }
party-how-to-join = Scanne l’image, ou ouvre { $text } et choisis « { party-code } » dans le menu.
party-summary = { game-name }, { $count } min, { clock-name }
party-guests = Invités : { $count }
party-needs-two = Il faut deux invités pour commencer.
party-wait-for-start = L’hôte va bientôt commencer.
party-scoring = Une victoire vaut 2 points, un nul 1.
party-options = Options
party-length = Minutes de jeu
party-clock = Pendule de chacun : minutes + secondes par coup
party-play-too = Jouer
party-stop-playing = Ne plus jouer
party-close-door = Fermer
party-open-door = Ouvrir
party-start = Lancer
party-end = Terminer
party-end-warning = Les parties en cours ne rapportent aucun point.
party-again-warning = Les invités restent, et leurs points sont effacés. Enregistre d’abord le classement s’il te le faut.
party-save = Enregistrer en CSV
party-remove = Exclure
party-remove-warning = Cet invité part et perd ses points. « { party-close-door } » l’empêche de revenir.
party-leave-warning = La fête continue sans toi. Aujourd’hui, « { party } » t’y ramène comme hôte.
party-resign-warning = Tu perds cette partie et gardes tes points.
party-finish-first = Termine d’abord cette partie, ou abandonne.
party-left-today = Tu as quitté une fête aujourd’hui. Ta place t’y attend.
party-go-back = Y retourner
party-new = Nouvelle fête
party-standing = Rang { $number }, { party-points }
party-earned = Tu marques { party-points }.
party-opponent = Adversaire : { character-name }.
party-versus = { $first } contre { $second }.
party-turn-of = À { $first } de jouer
party-winner = { $first } gagne !
party-shared-win = Ex æquo en tête !
party-time-left = Temps restant : { $first }
party-pairing = Recherche d’adversaire
party-paused = En pause
party-back = Me revoilà
party-last-rounds = Les dernières parties
party-over = La fête est finie
party-door-closed = La fête est fermée : plus personne ne peut entrer.
party-gone = Aucune fête n’a ce code. Vérifie-le, ou demande à l’hôte.
party-bad-code = Le code a 6 lettres et chiffres. Vérifie-le, ou vérifie le lien.
party-full = La fête est complète. La limite est de { $limit }.
party-removed = L’hôte t’a fait quitter la fête.
party-too-many-guesses = Trop de codes faux viennent de ton réseau. Attends un peu, ou prends le lien.
party-other-version = Pas de fête avec ce serveur. Il faut mettre à jour le serveur ou le jeu.
party-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}

## The buttons under the board

undo = Annuler
hint = Indice
new-round = Nouvelle partie
review = Analyse
play-again = Rejouer
back = Retour
previous-move = Coup précédent
next-move = Coup suivant
try-again = Réessayer d’ici
try-again-short = Réessayer
next-mistake = Erreur suivante
next-mistake-short = Erreur
show-me = Montrer
back-to-round = Revenir à la partie
back-to-round-short = Partie
follow-best-line = Suivre la meilleure variante
follow-best-line-short = Variante
play-on-against = Continuer contre

## The board, for screen readers

board = Grille
square = { $board ->
    [none] Ligne { $row }, colonne { $column }
   *[other] { board-title }, ligne { $row }, colonne { $column }
} : { $mark ->
    [none] vide
   *[other] { $mark }
}{ $vanishing ->
    [yes] , prochain à disparaître
   *[no] {""}
}{ $hinted ->
    [yes] , indice
   *[no] {""}
}{ $verdict ->
    [none] {""}
   *[other] , { verdict } pour { $turn }
}{ $played ->
    [yes] , coup joué
   *[no] {""}
}{ $better ->
    [yes] , meilleur coup
   *[no] {""}
}
square-worth = { $first }, { $second }
small-board = { board-title } : { $mark ->
    [none] { $playable ->
        [yes] en jeu
       *[no] pas en jeu
    }
   *[other] gagnée par { $mark }
}
sends-to = { $board ->
    [none] Laisse { $mark } choisir une grille ouverte.
   *[other] Envoie { $mark } dans la grille { board-name }.
}
board-is-empty = La grille est vide.
last-move-is = Le dernier coup est maintenant { coordinates }.
played = { $mark } a joué { coordinates }.
played-and-won-board = { played } Ce coup gagne la grille.
played-and-vanished = { played } Son pion ligne { $gone_row }, colonne { $gone_column } a disparu.

## The coach

looking-for-hint = Recherche d’un bon coup...
hint-move = Joue { place } : { because }.{ also-wins }
answer = { $mark } joue { place } : { because }.{ also-wins }
would-answer = { $mark } jouerait { place } : { because }.{ also-wins }
also-wins = { $wins ->
    [yes] {" "}Le gain est forcé.
   *[no] {""}
}
because = { $reason ->
    [wins] ça gagne
    [blocks] ça bloque une ligne
    [forks] ça crée deux menaces à la fois
    [uses-vanishing] le plus ancien pion { $opponent } disparaît et libère la ligne
    [forces-win] ça force le gain en { $count ->
        [one] { $count } coup
        [many] { $count } de coups au plus
       *[other] { $count } coups au plus
    }
    [stops-fork] ça évite une fourchette, une double menace
    [keeps-tie] ça préserve le nul
    [holds-out] rien ne sauve la partie, mais ça résiste le plus longtemps
    [lost] rien ne sauve la partie face à un jeu parfait
    [only-move] c’est le seul coup
    [wins-board] { $stake ->
        [own-line] ça gagne cette grille et menace d’en aligner trois
        [their-line] ça gagne cette grille et bloque une ligne de grilles
       *[none] ça gagne cette grille
    }
    [blocks-board] { $stake ->
        [their-line] ça bloque une ligne dans une grille qui ferait gagner { $opponent }
       *[none] ça bloque la ligne des { $opponent } dans cette grille
    }
    [threatens-board] { $stake ->
        [own-line] ça menace de gagner cette grille, et donc la partie
       *[none] ça menace de gagner cette grille
    }
    [gives-up-board] ça cède une grille contre une autre ou un choix libre
    [only-safe] tout autre coup offre une grille ou un choix libre
    [sends-into-trap] { $opponent } devra céder une grille ou un choix libre
    [sends-safely] ça envoie { $opponent } là où il n’y a pas de grille à gagner
    [sends-harmlessly] ça envoie { $opponent } là où il n’y a rien à gagner, bloquer ou menacer
   *[looks-best] ça semble le mieux, à environ { $percent } %
}

# side-name follows a preposition.
side-name = { $who ->
    [you] toi
    [computer] l’ordi
    [friend] ton ami
   *[person] { $mark }
}
side-title = { $who ->
    [you] Toi
    [computer] L’ordi
    [friend] Ton ami
   *[person] { $mark }
}
verdict = { $verdict ->
    [wins] victoire
    [ties] nul
    [loses] défaite
   *[estimate] environ { $percent } %
}
worth = { $verdict ->
    [wins] gagne en { $count }
    [ties] nul
    [loses] perd en { $count }
   *[estimate] { $chance } %
}
numbers = Chiffres
best-line-is = Meilleure variante : { $text }
moves = Coups
no-moves-yet = Touche une case pour essayer un coup.
listed-move = Coup { $number } : { $mark }, { coordinates }{ $mistake ->
    [yes] , une erreur
   *[no] {""}
}{ $variation ->
    [yes] , dans une variante
   *[no] {""}
}
no-help-while-live = Le coach n’aide personne avant la fin de cette partie en ligne.
mark-played = { $mark } a joué
better-move = Mieux
reviewing = Analyse de la partie...
review-step = Coup { $number } sur { $count }
review-revised = Coup { $number }, après examen
review-end = Fin de la partie
graph = Chances pour { side-name } : { $percent } % à ce coup, { $lowest } % au pire et { $highest } % au mieux.
graph-side = { $who ->
    [person] Joueur { $mark }
   *[other] { side-title }
}

turning-point = Le tournant : coup { $number }
two-lines =
    { $first }
    { $second }
two-sentences = { $first } { $second }
how-well = { side-title } : { $sound ->
    [one] { $sound } bon coup
    [many] { $sound } de bons coups
   *[other] { $sound } bons coups
}, { $mistakes ->
    [0] aucune erreur
    [one] { $mistakes } erreur
    [many] { $mistakes } d’erreurs
   *[other] { $mistakes } erreurs
}.
review-nothing-decisive = Aucun coup ne semble décisif.
review-nothing-yet = Aucun coup n’a encore changé le résultat.
review-faultless-tie = Un nul parfait : personne n’a fait d’erreur.
review-forced = { $who ->
    [you] Tu pouvais forcer le gain dès le premier coup, et tu n’as rien lâché.
   *[person] { side-title } pouvait forcer le gain dès le premier coup, et n’a rien lâché.
}
review-sound = Le coup { $number } { $reason ->
    [wins] a gagné la partie
    [blocks] a bloqué une ligne
    [forks] a créé une fourchette : deux menaces à la fois
    [uses-vanishing] a menacé une ligne où le plus ancien pion { $opponent } allait disparaître
    [forces-win] a gardé la victoire en vue pour { side-name }
    [stops-fork] a évité une fourchette
    [keeps-tie] a préservé le nul
    [holds-out] { fr-could-not-save }, mais résistait le mieux
    [lost] { fr-could-not-save }
    [only-move] était le seul possible
    [wins-board] a gagné une grille
    [blocks-board] a bloqué la ligne des { $opponent } dans cette grille
    [threatens-board] a menacé de gagner cette grille
    [gives-up-board] a cédé une grille contre une autre ou un choix libre
    [only-safe] était le seul à n’offrir ni grille ni choix libre
    [sends-into-trap] a forcé { $opponent } à céder une grille ou un choix libre
    [sends-safely] a envoyé { $opponent } là où il n’y avait pas de grille à gagner
    [sends-harmlessly] a envoyé { $opponent } là où il n’y avait rien à gagner, bloquer ou menacer
   *[looks-best] semble bon : environ { $percent } % pour { side-name }
}.{ also-wins }
fr-could-not-save = { $who ->
    [you] ne pouvait pas te sauver
   *[person] ne pouvait pas sauver { side-name }
}
fr-side-missed = { $who ->
    [you] tu as raté
   *[person] { side-name } a raté
}
fr-left-side = { $who ->
    [you] te laisse
   *[person] laisse { side-name }
}
review-missed-win-in-one = Au coup { $number }, { fr-side-missed } un gain immédiat { place }.
review-missed-win = Au coup { $number }, { fr-side-missed } un gain : { remedy }.
review-allowed-fork = Le coup { $number } a permis une fourchette fatale : { remedy }.
review-allowed-trick = Le coup { $number } perd à cause d’un pion éphémère : { remedy }.
review-lost = Le coup { $number } perd la partie : { remedy }.
review-allowed-forced-win = Le coup { $number } a permis un gain forcé : { remedy }.
review-allowed-win-in-one = Le coup { $number } permet un gain direct : { place }, on perd aussi, mais plus tard.
review-settled = Le coup { $number } a concédé le nul : { remedy }.
review-gave-board = Le coup { $number } a offert une grille : { remedy }.
review-missed-board = Le coup { $number } a raté une grille : { remedy }.
review-gave-choice = Le coup { $number } a offert un choix libre : { remedy }.
review-costly = Le coup { $number } { fr-left-side } à environ { $percent } % : { remedy }.
remedy = { $better ->
    [blocks] il fallait bloquer { place }
    [forks] jouer { place } aurait créé une fourchette
    [only] { after-opening }on n’{ wins-or-holds } qu’{ place }
    [two] { after-opening }on n’{ wins-or-holds } qu’{ place } ou { other-square-name }
    [kind] { after-opening }on n’{ wins-or-holds } qu’{ kind-name }
    [unproven] jouer { place } semble mieux
   *[some] { after-opening }en jouant { place }, on { wins-or-holds }
}
after-opening = { $opening ->
    [centre] après le centre,{" "}
    [corner] après un coin,{" "}
    [side] après un côté,{" "}
   *[none] {""}
}
# These, like the squares, must start with a vowel: remedy elides "que" before them.
kind-name = { $kind ->
   *[centre] au centre
    [corner] avec un coin
    [side] avec un côté
}
wins-or-holds = { $wins ->
    [yes] aurait gagné
   *[no] aurait tenu
}
then-game = { $count ->
    [1] Mais là, { $opponent } gagne aussitôt.
   *[other] Mais là, { $opponent } gagne en { $count } coups au plus.
}
then-board = Mais là, { $opponent } gagne la grille { board-name }.
then-later-board = Mais là, { $opponent } pourra gagner la grille { board-name }.
then-tie = Mais là, { $opponent } est assuré du nul.
then-choice = Mais là, { $opponent } choisit sa grille.
then-threat = Mais là, { $opponent } menace la grille { board-name }.
then-reply = Mais là, { $opponent } répond { place }.

showing = { $missed ->
    [yes] La victoire manquée
   *[no] Ce que ce coup permet
}
trying = { $verdict ->
    [none] Un essai
    [wins] Victoire pour { side-name }
    [ties] Match nul pour { side-name }
    [loses] Défaite pour { side-name }
   *[estimate] Environ { $percent } % pour { side-name }
}

## Puzzles

puzzles = Défis
daily-puzzle = Défi du jour
own-mistakes = Tes erreurs
this-position = Cette position
recent-days = Défis des derniers jours
course = Le parcours
streak = { $count ->
    [one] { $count } jour
    [many] { $count } de jours
   *[other] { $count } jours
}
daily-spoken = { $solved ->
    [yes] Résolu aujourd’hui.
   *[no] Pas résolu aujourd’hui.
} Série : { streak }.
lesson-name = { $lesson ->
   *[take-the-win] Conclure
    [block] Bloquer
    [fork] Fourchette
    [stop-a-fork] Parer la fourchette
    [vanishing-mark] Pion éphémère
    [send-well] Où l’envoyer ?
    [give-up-a-board] Céder une grille
    [win-by-force] Gain forcé
}
lesson-idea = { $lesson ->
   *[take-the-win] Complète ta ligne avant de penser à celle de l’adversaire.
    [block] L’adversaire a deux pions alignés. Barre-lui la route.
    [fork] Crée deux menaces à la fois. Une seule peut être bloquée.
    [stop-a-fork] L’adversaire va créer deux menaces à la fois. Empêche-le.
    [vanishing-mark] Un pion pâli part au prochain coup de son camp, et ne bloque alors plus rien.
    [send-well] Regarde dans quelle grille chaque case enverrait l’adversaire.
    [give-up-a-board] Laisse-lui une grille, et regarde où ça t’envoie.
    [win-by-force] Trouve le coup qui ne laisse aucune bonne réponse.
}
so-many-of = { $number } sur { $count }
lesson-progress = Résolus : { $number } sur { $count }.
puzzle-goal = { $goal ->
   *[win] Gagne avec { $mark }
    [save] Sauve la partie avec { $mark }
    [estimate] Cherche le mieux pour { $mark }
}
puzzle-of-day = Défi du jour : { round-day }
day-spoken = { puzzle-of-day }. { $solved ->
    [yes] Résolu.
   *[no] Non résolu.
}
daily-caption = { title } ({ game-name }). { puzzle-of-day }. Résolu. { my-streak }
puzzle-source = { $source ->
    [course] { lesson-name }, { so-many-of }
    [daily] Défi du jour
    [other-day] { puzzle-of-day }
    [own] De ta partie, tournée ou en miroir
    [last-round] De ta dernière partie
   *[shared] Un défi à partager
}
puzzle-spoken = { puzzle-goal }. { puzzle-source }.
looking-for-puzzle = Recherche d’un défi...
skip = Passer
next-puzzle = Suivant
puzzle-right = { $goal ->
   *[win] Bien. Continue.
    [save] Bien. Tiens bon.
}
puzzle-wrong = Pas ce coup-là
puzzle-only-ties = Ça mène au nul, alors qu’on peut gagner.
puzzle-unproven = Ça marche peut-être, mais rien ne le prouve. Trouve un coup plus sûr.
puzzle-other-idea = Ça marche aussi, mais ce n’est pas le sujet de la leçon.
puzzle-is-estimate = C’est une estimation : un ou deux coups semblent nettement meilleurs que les autres.
solved = Résolu
streak-is = Ta série de défis : { streak }.
my-streak = Ma série : { streak }.
comes-back = Ce défi reviendra un autre jour.
todays-is-waiting = C’était le défi d’un autre jour. « { next-puzzle } » ouvre celui d’aujourd’hui.
no-puzzle-over = Pas de défi ici : la partie est finie.
no-puzzle-nothing = Pas de défi ici : tous les coups mènent au même résultat, il n’y a rien à trouver.
no-puzzle-unproven = Pas de défi ici : impossible de prouver quels coups gagnent ou sauvent la partie, et aucun ne se détache.
no-mistakes-left = Aucune erreur à revoir. Les prochaines viendront des parties que tu termines.

## Sheets

close = Fermer
share = Partager
choose-game = Choisis un jeu
choose-opponent = Contre qui ?
level-rung = { $beaten ->
    [yes] Niveau { $number }. Tu l’as déjà battu.
   *[no] Niveau { $number }.
}
two-players = Deux joueurs ici
your-side = Tu joues
side = Jouer les { $mark }
seating = Places
side-by-side = Côte à côte
face-to-face = Face à face

language = Langue
settings = Réglages
sound = Son
on = Oui
off = Non
theme = Thème
follow-system = Système
theme-light = Clair
theme-dark = Sombre
theme-high-contrast = Contrasté
motion = Animation
motion-full = Normale
motion-reduced = Réduite
first-move = Premier coup
mark = { $mark }
alternate = Alterné

reset-scores = Scores à 0
reset-scores-question = Remettre les scores à 0 ?
reset-scores-warning = Tous les scores, contre chaque adversaire et dans chaque jeu, reviennent à 0. Les parties restent dans l’Historique.
reset = Remettre à 0
erase-round-question = Effacer cette partie ?
erase-round-warning = Elle quitte l’Historique pour de bon. Les scores et les défis tirés de tes erreurs restent.
erase-history = Tout effacer
erase-history-question = Effacer tout l’historique ?
erase-history-warning = Toutes les parties, même inachevées, sont effacées pour de bon. Les scores et les défis tirés de tes erreurs restent.
erase = Effacer
cancel = Annuler

## The rules

how-to-play = Règles du mode { game-name }
got-it = Compris
watch-again = { $rule } Revoir.
rule-take-turns = Chacun son tour marque une case.
rule-three-in-a-row = Trois pions alignés gagnent : en ligne, colonne ou diagonale.
rule-full-board = Grille pleine sans alignement : match nul.
rule-three-marks = Tu ne gardes que trois pions. Le plus ancien pâlit, puis disparaît.
rule-vanished-mark = Un pion qui disparaît ne complète pas une ligne.
rule-sixty-moves = Trois pions alignés gagnent. Après 60 coups, match nul.
rule-sends = La case que tu joues envoie l’adversaire dans la grille correspondante.
rule-small-board = Trois pions alignés gagnent une grille. Grille fermée ? Joue où tu veux.
rule-three-boards = Trois grilles alignées gagnent la partie.

keys = Touches
keys-digits = 1 à 9 jouent une case ou choisissent une grille.
keys-arrows = Flèches : se déplacer ou parcourir l’analyse.
keys-press = Entrée ou Espace joue ou valide.
keys-tab = Tab passe à l’élément suivant, Échap revient en arrière.
keys-round = N lance une partie. U ou Ctrl+Z annule.
keys-coach = H : indice ou chiffres. R : analyse. M : muet.

## History

history = Historique
export = Exporter
import = Importer
history-is-empty = Toutes tes parties sont gardées ici.
history-has-none-of = { game-name } : aucune partie pour l’instant.
all-games = Tous
recent-results = Derniers résultats
short-rounds = Parties courtes inachevées : { $count }
recent-form = { $player ->
    [person] { $wins } pour X, { fr-ties }, { $losses } pour O
   *[other] { fr-wins }, { fr-ties }, { fr-losses }
}
fr-wins = { $wins ->
    [one] { $wins } victoire
    [many] { $wins } de victoires
   *[other] { $wins } victoires
}
fr-ties = { $ties ->
    [one] { $ties } nul
    [many] { $ties } de nuls
   *[other] { $ties } nuls
}
fr-losses = { $losses ->
    [one] { $losses } défaite
    [many] { $losses } de défaites
   *[other] { $losses } défaites
}
recent-form-spoken = { player-name }, { $count ->
    [one] dernière partie
    [many] { $count } de dernières parties
   *[other] { $count } dernières parties
}. { recent-form }.
round-result = { $finish ->
    [none] Inachevée
    [tie] Match nul
   *[other] { $player ->
        [person] { $mark } a gagné
       *[other] { $resigned ->
            [yes] { $finish ->
                [win] Abandon de ton ami
               *[loss] Tu as abandonné
            }
            [time] { $finish ->
                [win] Gagné au temps
               *[loss] Perdu au temps
            }
           *[no] { $finish ->
                [win] Tu as gagné
               *[loss] Tu as perdu
            }
        }
    }
}
round-players = { game-name }, { $player ->
    [person] deux joueurs
    [online] contre un ami en ligne
   *[other] contre { player-name }
}
round-day = { $ago ->
    [0] Aujourd’hui
    [1] Hier
   *[other] { $day } { month-name }{ $year ->
        [none] {""}
       *[other] {" "}{ $year }
    }
}
round-spoken = { round-result }. { round-players }. { round-day }.
round-erase = Effacer : { round-spoken }
round-rejoin = Aller à son salon : { round-spoken }
round-damaged = Cette partie est endommagée.
month-name = { $month ->
   *[1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
    [12] déc.
}

## Notices

sound-switched = { $on ->
    [yes] Son activé.
   *[no] Son coupé.
}
round-kept = La dernière partie est dans l’Historique.
round-kept-for-undo = Ta partie est gardée. « { undo } » la ramène.
scores-reset = Scores remis à 0.
link-shared = Lien partagé.
link-copied = Lien copié.
game-copied = Copié. Un ami peut le coller dans sa fenêtre.
no-clipboard = Le presse-papiers est inutilisable : le lien est affiché dans le terminal.

bad-link = Impossible de l’ouvrir
link-too-long = { bad-link } : le texte dépasse 4 Kio.
link-has-no-game = { bad-link } : il ne contient pas de partie, comme #classic/5-1-9.
link-unknown-game = { bad-link } : « { $text } » n’est ni classic, ni vanishing, ni ultimate.
link-not-a-square = { bad-link } : coup { $number } : « { $text } » n’est pas une case de 1 à 9.
link-not-two-digits = { bad-link } : coup { $number } : « { $text } » ne forme pas deux chiffres de 1 à 9, grille puis case, comme 55.
link-misnumbered = { bad-link } : coup { $number } : la numérotation ne suit pas les coups. Écris 1. 5 1 2. 9 3.
link-is-a-position = C’est une position sans ses coups. Donne les coups dans l’ordre, comme 5 1 9 ou 55 51.
link-past-the-end = { bad-link } : coup { $number } : la partie est déjà finie.
link-square-taken = { bad-link } : coup { $number } : la case { $text } est déjà prise.
link-wrong-board = { bad-link } : coup { $number } : il faut jouer dans la grille { $digit }.
link-board-closed = { bad-link } : coup { $number } : la grille { $digit } est fermée.

storage-damaged = Certaines données sont endommagées. Elles restent telles quelles, et le reste est là.
storage-newer = Une version plus récente a enregistré des parties. Elles sont intactes, mais masquées ici.
storage-full = Pas de sauvegarde : stockage plein.
storage-blocked = Pas de sauvegarde : stockage bloqué ou en lecture seule. Tu peux continuer.
storage-unusable = Pas de sauvegarde : stockage inutilisable. Tu peux continuer.
storage-until-quit = Safari oublie ces parties à sa fermeture. Exporte-les pour les garder.
storage-separate = Déjà joué dans Safari ? Exporte là-bas, importe ici.
network-name = Ordinateur
download-under-way = { $name } : téléchargement...
download-stalled = { $name } : le téléchargement n’avance plus. Vérifie ta connexion.
download-failed = { $name } : le téléchargement a échoué. Vérifie ta connexion.
download-missing = { $name } : le site n’a pas envoyé le fichier. Réessaie plus tard.
download-outdated = { $name } : le jeu a une nouvelle version. Recharge la page.
language-has-no-typeface = Cet ordinateur n’a pas de police pour { $name }. Installe par exemple Noto Sans.

exported = Exporté. Le fichier est dans tes téléchargements.
exported-to-home = Exporté. Le fichier est dans ton dossier personnel.
not-exported = Impossible d’écrire le fichier.
no-file-chosen = Aucun fichier choisi. Si aucune fenêtre ne s’est ouverte, installe zenity.
imported = { $count ->
    [0] Importé. Aucune nouvelle partie.
    [one] { $count } partie importée.
    [many] { $count } de parties importées.
   *[other] { $count } parties importées.
}{ $damaged ->
    [0] {""}
    [one] {" "}Une ligne abîmée ignorée.
    [many] {" "}{ $damaged } de lignes abîmées ignorées.
   *[other] {" "}{ $damaged } lignes abîmées ignorées.
}{ $cut ->
    [yes] {" "}Le fichier est tronqué.
   *[no] {""}
}{ $reset ->
    [yes] {" "}Les points remis à 0 ici le restent.
   *[no] {""}
}
import-too-large = Ce fichier dépasse { $limit } Mio : rien n’a été importé.
import-not-a-journal = Ce fichier n’a pas été créé par Exporter : rien n’a été importé.
import-not-utf-8 = Ce fichier est en UTF-16 : rien n’a été importé. Enregistre-le en UTF-8.
import-reformatted = Ce fichier a été reformaté après l’export : rien n’a été importé. Il faut une entrée par ligne.
import-newer = Ce fichier vient d’une version plus récente : rien n’a été importé.
import-unreadable = Ce fichier est illisible : rien n’a été importé.

## The web page, before the game has started or after it has stopped. These take no arguments.

page-title = { title }
page-your-turn = À toi - { title }
page-news = Du nouveau - { title }
page-loading = Chargement du jeu
page-still-loading = Un instant : le jeu se charge encore.
page-stalled = Le téléchargement n’avance plus. Vérifie ta connexion.
page-old = Ce navigateur est trop ancien pour le jeu. Il faut au moins Chrome ou Edge 96, Firefox 98 ou Safari 16.4.
page-old-ios = Le jeu demande au moins iOS ou iPadOS 16.4. Mets l’appareil à jour dans Réglages : un autre navigateur n’y changera rien.
page-old-android = Ce navigateur est trop ancien pour le jeu. Ouvre-le dans Chrome 96, Firefox 98 ou plus récent, depuis ta boutique d’applis.
page-wasm = Ce jeu a besoin de WebAssembly, désactivé ici. Autorise-le dans les réglages de sécurité, ou essaie un autre navigateur.
page-wasm-ios = Ce jeu a besoin de WebAssembly, que le mode Isolement désactive. Tu peux en exclure ce site.
page-webgl = Ce jeu a besoin de WebGL2, absent ou désactivé dans ce navigateur. Active l’accélération matérielle ou essaie un autre navigateur.
page-download = Impossible de télécharger le jeu. Vérifie ta connexion.
page-context = Le navigateur a coupé l’affichage du jeu. Recharge pour continuer.
page-crash = Désolé, le jeu s’est arrêté. Recharge pour continuer.
page-try-again = Réessayer
page-reload = Recharger
page-copy = Copie ce lien :
page-paste = Colle une partie ou un lien :
page-open = Ouvrir
page-party-code = Tape le code de la fête :
page-join = Rejoindre
page-close = { close }
