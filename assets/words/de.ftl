# German. Model-written; en.ftl explains the arguments.

## Names that other messages use

title = Tic-Tac-Toe
game-name = { $game ->
   *[classic] Klassisch
    [vanishing] Flüchtig
    [ultimate] Ultimate
}
player-name = { $player ->
   *[person] Zu zweit
    [online] Freund online
    [easy] Leicht
    [novice] Neuling
    [medium] Mittel
    [keen] Geübt
    [sharp] Schlau
    [hard] Schwer
    [master] Meister
    [expert] Experte
}
# Squares, and so places, are adverbs: they take no article or preposition.
square-name = { $square ->
    [top-left] oben links
    [top-middle] oben Mitte
    [top-right] oben rechts
    [middle-left] Mitte links
   *[centre] in der Mitte
    [middle-right] Mitte rechts
    [bottom-left] unten links
    [bottom-middle] unten Mitte
    [bottom-right] unten rechts
}
other-square-name = { $other ->
    [top-left] oben links
    [top-middle] oben Mitte
    [top-right] oben rechts
    [middle-left] Mitte links
   *[centre] in der Mitte
    [middle-right] Mitte rechts
    [bottom-left] unten links
    [bottom-middle] unten Mitte
    [bottom-right] unten rechts
}
board-name = { $board ->
    [top-left] oben links
    [top-middle] oben Mitte
    [top-right] oben rechts
    [middle-left] Mitte links
   *[centre] in der Mitte
    [middle-right] Mitte rechts
    [bottom-left] unten links
    [bottom-middle] unten Mitte
    [bottom-right] unten rechts
}
board-title = Brett { board-name }
place = { $board ->
    [none] { square-name }
   *[other] { square-name } auf dem { board-title }
}
coordinates = { $board ->
    [none] Zeile { $row }, Spalte { $column }
   *[other] { board-title }, Zeile { $row }, Spalte { $column }
}

## The header and the scoreboard

menu = Menü
game-picker = Spiel: { game-name }
rules = Regeln
score = Punktestand
you = Du
chip-name = { $who ->
    [you] Du ({ $mark })
    [friend] Freund ({ $mark })
   *[other] Spieler { $mark }
}
opponent-picker = Gegner: { player-name }
count = { $count }
ties = Remis
not-scored = Zählt nicht
round-not-scored = Diese Runde wird nicht gewertet.
ties-spoken = Remis: { $count }
wins-spoken = { $who ->
    [you] Du als { $mark }: { $count }
    [friend] Freund als { $mark }: { $count }
    [computer] Computer als { $mark }: { $count }
   *[other] { $mark }: { $count }
}

## The status: a headline, and a detail under it

status = { $ended ->
    [yes] { $headline } { $detail }
   *[no] { $headline }. { $detail }
}
turn-of = { $mark } ist dran
your-turn = Du bist dran
computer-thinks = Computer denkt nach
computer-not-ready = Computer ist nicht bereit
mark-wins = { $mark } gewinnt!
you-win = Du gewinnst!
first-win = Erster Sieg gegen { player-name }
computer-wins = Computer gewinnt!
friends-turn = Dein Freund ist dran
friend-wins = Dein Freund gewinnt!
tie = Remis!
review-shows-why = Die Analyse zeigt, warum.
moves-left = { $count ->
    [one] Noch { $count } Zug bis zum Remis.
   *[other] Noch { $count } Züge bis zum Remis.
}
play-on-board = Setze auf dem { board-title }.
play-on-any-board = Wähle ein offenes Brett.
pick-square = Wähle nun ein Feld auf dem { board-title }.
tap-again = Tippe noch mal, um dort zu setzen.
refused-wait = Warte auf den Zug des Computers.
refused-friend = Warte auf den Zug deines Freundes.
refused-watching = Du schaust zu. Nur die beiden Spieler können ziehen.
refused-taken = Das Feld ist besetzt.
refused-fading = Das Zeichen steht noch. Es verschwindet nach dem nächsten Zug seiner Seite.
refused-board = Das Brett ist nicht dran.
refused-over = Diese Runde ist vorbei.
refused-solved = Hier gibt es nichts mehr zu finden.
play-computer = Gegen Computer
try-level = Probier { player-name }
try-game = Probier { game-name }
fix-mistake = Mach es besser

## Live play

invite = Einladen
invite-a-friend = Freund einladen
opening-room = Raum wird geöffnet...
send-this-link = Schick diesen Link oder lass den Code scannen. Er gilt für alle eure Runden.
link-is-local = Dieser Link geht nur auf diesem Computer. Nimm für andere die Netzwerkadresse des Servers.
qr-code = Der Link als QR-Code
show-qr-code = Als QR-Code zeigen
qr-code-needs-server = Ein QR-Code braucht eine Seite als Ziel. Nenne einen Server mit dem Spiel.
as-typed = { $text }
server = Server
change-server = Server ändern
name-a-server = Online-Spiele brauchen einen Server; „tic-tac-toe serve“ startet ihn. Gib seine Adresse ein.
bad-server = Das ist keine Serveradresse. Beispiele: https://example.org oder 192.168.1.5:8080.
paste = Einfügen
paste-link = Spiel oder Link einfügen

connecting = Verbindungsaufbau
waiting-for-friend = Warte auf deinen Freund
room-closed = Nicht verbunden
you-are = Du bist { $mark }.
watching = { $resigned ->
    [none] Du schaust zu.
   *[other] { $resigned } hat aufgegeben. Du schaust zu.
}
take-seat = Als O spielen
friend-away = Dein Freund ist abwesend. Die Runde wartet.
friend-is-away = Dein Freund ist abwesend.
friend-declined = Dein Freund hat abgelehnt.
friend-left = Dein Freund ist gegangen, kann aber zurückkommen.
asks-take-back = Dein Freund möchte einen Zug zurücknehmen.
asked-take-back = Du hast um Zugrücknahme gebeten.
asks-next-round = { $another ->
    [yes] Dein Freund möchte „{ game-name }“ spielen.
   *[no] Dein Freund möchte noch mal spielen.
}
asked-next-round = { $another ->
    [yes] Du hast „{ game-name }“ vorgeschlagen.
   *[no] Du hast eine neue Runde vorgeschlagen.
}
next-round-is = Nächste Runde: { game-name }.
play-game = { game-name }
resigned = { $you ->
    [yes] Du hast aufgegeben.
   *[no] Dein Freund hat aufgegeben.
}
accept = Annehmen
decline = Ablehnen
withdraw = Anfrage zurückziehen
already-asked = Du hast schon gefragt. Die Antwort steht noch aus.
resign = Aufgeben
resign-question = Runde aufgeben?
resign-warning = Dein Freund gewinnt sie. Danach könnt ihr neu spielen.
leave-room-question = Raum verlassen?
leave-room-warning = Die Uhr läuft weiter, während du weg bist. Läuft deine Zeit ab, verlierst du die Runde.
leave = Verlassen

connection-lost = Verbindung verloren. Neuer Versuch...
awaits-server = Noch nicht: Die Antwort des Servers steht aus.
request-not-sent = Keine Verbindung. Deine Anfrage wird später gesendet.
move-not-sent = Keine Verbindung. Dein Zug wird später gesendet.
seat-not-saved = Nicht gespeichert: Wenn du neu lädst oder schließt, verlierst du deinen Platz.
server-unreachable = Der Server ist nicht erreichbar. Neuer Versuch...
too-many-connections = Der Server hat zu viele Verbindungen aus deinem Netzwerk. Neuer Versuch...
moves-coming-back = Der Server hat die letzten Züge verloren. Sie kommen mit deinem Freund zurück.
tls-untrusted = Dieser Computer vertraut dem Zertifikat des Servers nicht.
tls-expired = Das Zertifikat des Servers ist abgelaufen, oder die Uhr hier geht falsch.
tls-wrong-name = Das Zertifikat des Servers gilt für eine andere Adresse.
tls-failed = Der Server bietet keine sichere Verbindung. Prüfe seine Adresse.
tls-not-built = Diese Kopie des Spiels wurde ohne HTTPS gebaut.
room-gone = Den Raum gibt es nicht mehr. Räume bleiben 30 Tage ab dem letzten Zug.
server-too-new = Der Server ist zu neu für diese Spielversion. Aktualisiere sie oder lade die Seite neu.
too-many-rooms = Aus deinem Netzwerk wurden zu viele Räume geöffnet. Versuch es später.
too-many-watchers = Dieser Raum ist voll.
room-elsewhere = Dieser Raum liegt auf einem anderen Server. Öffne seinen Link.
link-bad-code = { bad-link }: Sein Code ist unvollständig oder falsch. Frag noch mal danach.
link-no-server = { bad-link }: Online-Spiele brauchen einen Server, und hier gibt es keinen.

## Characters

creature-name = { $creature ->
   *[chick] Küken
    [frog] Frosch
    [rabbit] Hase
    [octopus] Krake
    [fox] Fuchs
    [robot] Roboter
    [owl] Eule
    [dragon] Drache
    [cat] Katze
    [bear] Bär
    [mouse] Maus
    [penguin] Pinguin
    [elephant] Elefant
    [crab] Krabbe
    [lion] Löwe
    [bee] Biene
}
colour-name = { $colour ->
   *[yellow] Gelb
    [green] Grün
    [pink] Rosa
    [purple] Lila
    [orange] Orange
    [blue] Blau
    [brown] Braun
    [red] Rot
    [grey] Grau
    [magenta] Pink
    [white] Weiß
    [black] Schwarz
    [indigo] Tiefblau
    [turquoise] Türkis
    [gold] Gold
    [lime] Hellgrün
}
de-colour-m = { $colour ->
   *[yellow] Gelber
    [green] Grüner
    [pink] Rosa
    [purple] Lila
    [orange] Oranger
    [blue] Blauer
    [brown] Brauner
    [red] Roter
    [grey] Grauer
    [magenta] Pinker
    [white] Weißer
    [black] Schwarzer
    [indigo] Tiefblauer
    [turquoise] Türkiser
    [gold] Goldener
    [lime] Hellgrüner
}
de-colour-f = { $colour ->
   *[yellow] Gelbe
    [green] Grüne
    [pink] Rosa
    [purple] Lila
    [orange] Orange
    [blue] Blaue
    [brown] Braune
    [red] Rote
    [grey] Graue
    [magenta] Pinke
    [white] Weiße
    [black] Schwarze
    [indigo] Tiefblaue
    [turquoise] Türkise
    [gold] Goldene
    [lime] Hellgrüne
}
de-colour-n = { $colour ->
   *[yellow] Gelbes
    [green] Grünes
    [pink] Rosa
    [purple] Lila
    [orange] Oranges
    [blue] Blaues
    [brown] Braunes
    [red] Rotes
    [grey] Graues
    [magenta] Pinkes
    [white] Weißes
    [black] Schwarzes
    [indigo] Tiefblaues
    [turquoise] Türkises
    [gold] Goldenes
    [lime] Hellgrünes
}
character-name = { $creature ->
    [chick] { de-colour-n }
    [owl] { de-colour-f }
    [cat] { de-colour-f }
    [mouse] { de-colour-f }
    [crab] { de-colour-f }
    [bee] { de-colour-f }
   *[other] { de-colour-m }
} { creature-name }
your-character = Deine Figur
creature = Wesen
colour = Farbe
done = Fertig

## My rooms

my-rooms = Meine Räume
more-rooms = Weitere Räume: { $count }
rooms-wait = Räume, die auf dich warten: { $count }
rooms-limit = Das Spiel verfolgt nur deine neuesten Räume, bis zu { $limit } je Server.
room-is-empty = Noch niemand
room-invited = Einladung offen
room-friends-turn = Freund ist dran
room-asks-take-back = Bittet um Rücknahme
room-asks-rematch = Will noch mal
room-asks-other-game = Schlägt ein Spiel vor
room-clock-runs = Deine Uhr läuft
room-asked-take-back = Du willst zurück
room-asked-rematch = Du willst noch mal
room-asked-other-game = Dein Vorschlag
room-won = Du hast gewonnen
room-lost = Du hast verloren
room-won-on-time = Dein Sieg auf Zeit
room-lost-on-time = Deine Zeit ist um
room-declined = Abgelehnt
room-unsent = Noch nicht gesendet
room-expired = Abgelaufen
room-seat-lost = Platz ist vergeben
room-not-followed = Nicht verfolgt
room-score = { $wins } : { $losses }
room-spoken = { $first }. { $second }. { game-name }. { recent-form }.
room-calls = { $first }: { $second }.
call-your-turn = { $first } wartet auf deinen Zug.
call-clock-runs = Deine Uhr läuft! { $first } wartet.
call-friends-turn = { $first } ist am Zug.
call-other-game = { $first } will { game-name } spielen.
call-resigned = { $first } hat aufgegeben.
call-result = { $second } (gegen { $first }).
friend-joined = { character-name } ist da.
go-there = Hingehen
forget = Vergessen
room-forget = { forget }: { room-spoken }
forget-question = Raum vergessen?
forget-warning = Dieses Gerät gibt seinen Platz für immer auf. Die Runden bleiben im Verlauf.
forget-resigns = Du gibst die Runde auf, und { $first } gewinnt sie.
forget-cannot-resign = Ohne Verbindung kannst du nicht aufgeben, und { $first } wartet weiter.
notify-me = Benachrichtigen
notifying = Mitteilungen an
not-notifying = Mitteilungen aus
notifications-blocked = Benachrichtigungen sind blockiert. Erlaube sie im Browser für diese Seite.
notifications-unavailable = Hier gibt es keine Benachrichtigungen. Der Titel sagt dir trotzdem Bescheid.
notifications-on = Hier erfährst du Neues aus deinen Räumen, solange das Spiel offen ist.

## A room's links

room-link = Link zum Raum
send-watch-link = Wer diesen Link öffnet, kann zuschauen, aber nicht spielen.
invite-again = Erneut einladen
other-device = Auf anderem Gerät weiterspielen
other-device-title = Anderes Gerät
seat-link-is-private = Dieser Link ist nur für dich: Wer ihn öffnet, spielt als du. Dieses Gerät behält den Platz.
seat-link-not-copied = Die Zwischenablage geht nicht. Scanne den Code oder tippe den Link ab.
seat-link-is-old = Dieser Link öffnet keinen Platz mehr. Hol dort, wo du spielst, einen neuen.
seat-already-held = Dieses Gerät hat hier schon einen Platz und behält ihn.
seat-was-taken = Jemand hat deinen Platz genommen, als du vor deinem ersten Zug weg warst.
own-room = Mein Raum?
own-room-how = Um deinen Platz herzuholen, geh auf dem Gerät, auf dem du spielst, in diesen Raum. Tippe auf „{ room-link }“, dann auf „{ other-device }“, und öffne den Link hier.
watching-own-room = Du schaust zu. Dein Raum? Wähle dort, wo du spielst, „{ other-device }“.

## The clock

clock = Uhr
no-clock = Ohne Uhr
clock-name = { $minutes }+{ $seconds }
clock-rule = Uhr: je { $minutes } Min., plus { $seconds } Sek. pro Zug.
clocks-spoken = Restzeit: X { $first }, O { $second }
clock-is-low = Deine letzten zehn Sekunden!
you-ran-out = Deine Zeit ist abgelaufen.
friend-ran-out = Die Zeit deines Freundes ist abgelaufen.
mark-ran-out = Die Zeit von { $mark } ist abgelaufen.

## A party

party = Party
party-code = Party-Code
party-code-is = { party-code }: { $text }
party-how-to-join = Scanne das Bild, oder öffne { $text } und wähle im Menü „{ party-code }“.
party-summary = { game-name }, { $count } Min., { clock-name }
party-guests = Gäste: { $count }
party-needs-two = Zum Start braucht es zwei Gäste.
party-wait-for-start = Gleich geht es los.
party-scoring = Ein Sieg bringt 2 Punkte, ein Remis 1.
party-options = Optionen
party-length = Spielzeit in Minuten
party-clock = Uhr je Seite: Minuten + Sekunden pro Zug
party-play-too = Mitspielen
party-stop-playing = Aussetzen
party-close-door = Tür zu
party-open-door = Tür auf
party-start = Start
party-end = Beenden
party-end-warning = Laufende Runden bringen keine Punkte.
party-again-warning = Die Gäste bleiben, ihre Punkte nicht. Speichere vorher die Tabelle, wenn du sie brauchst.
party-save = Als CSV speichern
party-remove = Entfernen
party-remove-warning = Dieser Gast geht und verliert seine Punkte. „{ party-close-door }“ verhindert, dass er wiederkommt.
party-leave-warning = Die Party geht ohne dich weiter. Mit „{ party }“ kommst du heute als Gastgeber zurück.
party-resign-warning = Du verlierst diese Runde und behältst deine Punkte.
party-finish-first = Spiel erst diese Runde zu Ende oder gib auf.
party-left-today = Du hast heute eine Party verlassen. Dein Platz ist noch frei.
party-go-back = Zurückkehren
party-new = Neue Party
party-standing = Platz { $number }, { party-points }
party-earned = Du bekommst { party-points }.
party-opponent = Gegner: { character-name }.
party-versus = { $first } – { $second }.
party-turn-of = { $first } ist dran
party-winner = { $first } gewinnt!
party-shared-win = Platz 1 wird geteilt!
party-time-left = Restzeit: { $first }
party-pairing = Gegner wird gesucht
party-paused = Pause
party-back = Bin zurück
party-last-rounds = Die letzten Runden
party-over = Die Party ist vorbei
party-door-closed = Die Tür ist zu: Niemand kann mehr dazukommen.
party-gone = Keine Party hat diesen Code. Prüfe ihn oder frag den Gastgeber.
party-bad-code = Ein Party-Code hat 6 Buchstaben und Ziffern. Prüfe ihn oder den Link.
party-full = Diese Party ist voll. Die Grenze ist { $limit }.
party-removed = Der Gastgeber hat dich aus der Party entfernt.
party-too-many-guesses = Aus deinem Netz kamen zu viele falsche Codes. Warte etwas oder nimm den Link.
party-other-version = Mit diesem Server geht keine Party. Er oder das Spiel braucht ein Update.
party-points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}

## The buttons under the board

undo = Rückgängig
hint = Tipp
new-round = Neue Runde
review = Analyse
play-again = Noch mal
back = Zurück
previous-move = Voriger Zug
next-move = Nächster Zug
try-again = Ab hier neu versuchen
try-again-short = Neu ab hier
next-mistake = Nächster Fehler
next-mistake-short = Fehler
show-me = Zeigen
back-to-round = Zurück zur Runde
back-to-round-short = Runde
follow-best-line = Beste Zugfolge zeigen
follow-best-line-short = Zugfolge
play-on-against = Weiterspielen gegen

## The board, for screen readers

board = Brett
square = { $board ->
    [none] Zeile { $row }, Spalte { $column }
   *[other] { board-title }, Zeile { $row }, Spalte { $column }
}: { $mark ->
    [none] leer
   *[other] { $mark }
}{ $vanishing ->
    [yes] , verschwindet als Nächstes
   *[no] {""}
}{ $hinted ->
    [yes] , Tipp
   *[no] {""}
}{ $verdict ->
    [none] {""}
   *[other] , { verdict } für { $turn }
}{ $played ->
    [yes] , gespielt
   *[no] {""}
}{ $better ->
    [yes] , besser
   *[no] {""}
}
square-worth = { $first }, { $second }
small-board = { board-title }: { $mark ->
    [none] { $playable ->
        [yes] spielbar
       *[no] nicht spielbar
    }
   *[other] von { $mark } gewonnen
}
sends-to = { $board ->
    [none] Lässt { $mark } ein offenes Brett wählen.
   *[other] Schickt { $mark } auf das { board-title }.
}
board-is-empty = Das Brett ist leer.
last-move-is = Der letzte Zug ist jetzt { coordinates }.
played = { $mark } hat gesetzt: { coordinates }.
played-and-won-board = { played } Das gewinnt das Brett.
played-and-vanished = { played } Das Zeichen in Zeile { $gone_row }, Spalte { $gone_column } ist verschwunden.

## The coach

looking-for-hint = Suche einen guten Zug...
hint-move = Setze { place }: { because }.{ also-wins }
answer = { $mark } setzt { place }: { because }.{ also-wins }
would-answer = { $mark } würde { place } setzen: { because }.{ also-wins }
also-wins = { $wins ->
    [yes] {" "}Der Sieg ist erzwingbar.
   *[no] {""}
}
because = { $reason ->
    [wins] Das gewinnt
    [blocks] Das blockiert eine Reihe
    [forks] Das schafft zwei Drohungen zugleich
    [uses-vanishing] Das älteste { $opponent } verschwindet und gibt die Reihe frei
    [forces-win] Das erzwingt den Sieg in höchstens { $count ->
        [one] einem Zug
       *[other] { $count } Zügen
    }
    [stops-fork] Das verhindert eine Zwickmühle, also zwei Drohungen
    [keeps-tie] Das hält das Remis
    [holds-out] Nichts rettet das Spiel, aber das hält am längsten
    [lost] Gegen bestes Spiel gibt es keine Rettung
    [only-move] Das ist der einzige Zug
    [wins-board] { $stake ->
        [own-line] Das gewinnt das Brett und droht mit einer Brettreihe
        [their-line] Das gewinnt das Brett und blockiert eine Brettreihe
       *[none] Das gewinnt das Brett
    }
    [blocks-board] { $stake ->
        [their-line] Das blockiert eine Reihe, mit der { $opponent } Brett und Spiel gewinnt
       *[none] Das blockiert dort die Reihe von { $opponent }
    }
    [threatens-board] { $stake ->
        [own-line] Das droht, das Brett und damit das Spiel zu gewinnen
       *[none] Das droht, das Brett zu gewinnen
    }
    [gives-up-board] Das opfert ein Brett für ein anderes oder für freie Wahl
    [only-safe] Jeder andere Zug verschenkt ein Brett oder freie Wahl
    [sends-into-trap] { $opponent } muss dann ein Brett oder freie Wahl hergeben
    [sends-safely] Das schickt { $opponent } dahin, wo kein Brett zu holen ist
    [sends-harmlessly] Danach kann { $opponent } nichts gewinnen, blockieren oder bedrohen
   *[looks-best] Das wirkt am besten, mit etwa { $percent } %
}

# In the accusative.
side-name = { $who ->
    [you] dich
    [computer] den Computer
    [friend] deinen Freund
   *[person] { $mark }
}
side-title = { $who ->
    [you] Du
    [computer] Der Computer
    [friend] Dein Freund
   *[person] { $mark }
}
verdict = { $verdict ->
    [wins] Sieg
    [ties] Remis
    [loses] Niederlage
   *[estimate] etwa { $percent } %
}
worth = { $verdict ->
    [wins] Sieg in { $count }
    [ties] Remis
    [loses] Verlust in { $count }
   *[estimate] { $chance } %
}
numbers = Zahlen
best-line-is = Beste Zugfolge: { $text }
moves = Züge
no-moves-yet = Tippe auf ein Feld, um einen Zug zu testen.
listed-move = Zug { $number }: { $mark }, { coordinates }{ $mistake ->
    [yes] , ein Fehler
   *[no] {""}
}{ $variation ->
    [yes] , in einer Variante
   *[no] {""}
}
no-help-while-live = Der Trainer hilft niemandem, bis diese Online-Runde vorbei ist.
mark-played = { $mark } spielte
better-move = Besser
reviewing = Die Runde wird analysiert...
review-step = Zug { $number } von { $count }
review-revised = Zug { $number }, genauer geprüft
review-end = Ende der Runde
graph = Chancen für { side-name }: { $percent } % bei diesem Zug, schlechtestenfalls { $lowest } %, bestenfalls { $highest } %.
graph-side = { $who ->
    [person] Spieler { $mark }
   *[other] { side-title }
}

turning-point = Wendepunkt: Zug { $number }
two-lines =
    { $first }
    { $second }
two-sentences = { $first } { $second }
how-well = { side-title }: { $sound ->
    [one] { $sound } guter Zug
   *[other] { $sound } gute Züge
}, { $mistakes ->
    [0] keine Fehler
    [one] { $mistakes } Fehler
   *[other] { $mistakes } Fehler
}.
review-nothing-decisive = Kein einzelner Zug wirkt entscheidend.
review-nothing-yet = Bisher hat kein Zug das Ergebnis geändert.
review-faultless-tie = Ein fehlerfreies Remis: Niemand hat gepatzt.
review-forced = { side-title } { $who ->
    [you] konntest den Sieg vom ersten Zug an erzwingen und hast
   *[other] konnte den Sieg vom ersten Zug an erzwingen und hat
} nie nachgelassen.
review-sound = Zug { $number } { $reason ->
    [wins] gewinnt das Spiel
    [blocks] blockiert eine Reihe
    [forks] baut eine Zwickmühle: zwei Drohungen zugleich
    [uses-vanishing] droht mit einer Reihe, aus der das älteste { $opponent } gleich verschwindet
    [forces-win] hält { side-name } auf Siegkurs
    [stops-fork] verhindert eine Zwickmühle
    [keeps-tie] hält das Remis
    [holds-out] rettet { side-name } nicht, hält aber am längsten
    [lost] kann { side-name } nicht retten
    [only-move] ist der einzig mögliche
    [wins-board] gewinnt ein Brett
    [blocks-board] blockiert auf dem Brett die Reihe von { $opponent }
    [threatens-board] droht, das Brett zu gewinnen
    [gives-up-board] opfert ein Brett für ein anderes oder für freie Wahl
    [only-safe] verschenkt als einziger weder Brett noch freie Wahl
    [sends-into-trap] zwingt { $opponent }, ein Brett oder freie Wahl herzugeben
    [sends-safely] schickt { $opponent } dahin, wo kein Brett zu holen ist
    [sends-harmlessly] lässt { $opponent } nichts zu gewinnen, zu blockieren oder zu bedrohen
   *[looks-best] wirkt solide: etwa { $percent } % für { side-name }
}.{ also-wins }
review-missed-win-in-one = Zug { $number } verpasst den Sofortsieg für { side-name }: { place }.
review-missed-win = Zug { $number } vergibt den Sieg für { side-name }: { remedy }.
review-allowed-fork = Zug { $number } erlaubt eine Zwickmühle und verliert: { remedy }.
review-allowed-trick = Zug { $number } verliert, weil ein Zeichen verschwindet: { remedy }.
review-lost = Zug { $number } verliert das Spiel: { remedy }.
review-allowed-forced-win = Zug { $number } lässt einen erzwungenen Sieg zu: { remedy }.
review-allowed-win-in-one = Zug { $number } lässt einen Sofortsieg zu: Auch ein Zug { place } verliert, aber später.
review-settled = Zug { $number } reicht nur zum Remis: { remedy }.
review-gave-board = Zug { $number } verschenkt ein Brett: { remedy }.
review-missed-board = Zug { $number } lässt ein Brett liegen: { remedy }.
review-gave-choice = Zug { $number } verschenkt die freie Wahl: { remedy }.
review-costly = Zug { $number } lässt für { side-name } nur etwa { $percent } %: { remedy }.
remedy = { $better ->
    [blocks] Hier musste { place } blockiert werden
    [forks] Ein Zug { place } hätte eine Zwickmühle gebaut
    [only] { after-opening } hätte nur ein Zug { place } { wins-or-holds }
    [two] { after-opening } hätte nur ein Zug { place } oder { other-square-name } { wins-or-holds }
    [kind] { after-opening } hätte nur ein Zug { kind-name } { wins-or-holds }
    [unproven] Besser wirkt ein Zug { place }
   *[some] { after-opening } hätte ein Zug { place } { wins-or-holds }
}
after-opening = { $opening ->
    [centre] Nach der Mitte
    [corner] Nach einer Ecke
    [side] Nach einem Randfeld
   *[none] Hier
}
kind-name = { $kind ->
   *[centre] in der Mitte
    [corner] in einer Ecke
    [side] am Rand
}
wins-or-holds = { $wins ->
    [yes] gewonnen
   *[no] das Remis gehalten
}
then-game = { $count ->
    [1] So aber gewinnt { $opponent } sofort.
   *[other] So aber gewinnt { $opponent } in höchstens { $count } Zügen.
}
then-board = So aber holt { $opponent } das { board-title }.
then-later-board = So aber kann { $opponent } später das { board-title } holen.
then-tie = So aber hat { $opponent } das Remis sicher.
then-choice = So aber darf { $opponent } jedes Brett wählen.
then-threat = So aber bedroht { $opponent } das { board-title }.
then-reply = So aber setzt { $opponent } { place }.

showing = { $missed ->
    [yes] Der verpasste Sieg
   *[no] Was der Zug zulässt
}
trying = { $verdict ->
    [none] Ein Versuch
    [estimate] Etwa { $percent } % für { side-name }
   *[other] { verdict } für { side-name }
}

## Puzzles

puzzles = Rätsel
daily-puzzle = Tagesrätsel
own-mistakes = Deine Fehler
this-position = Diese Stellung
recent-days = Rätsel der letzten Tage
course = Der Kurs
streak = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
daily-spoken = { $solved ->
    [yes] Heute gelöst.
   *[no] Heute noch nicht gelöst.
} Serie: { streak }.
lesson-name = { $lesson ->
   *[take-the-win] Sieg holen
    [block] Blockieren
    [fork] Zwickmühle
    [stop-a-fork] Zwickmühle stoppen
    [vanishing-mark] Flüchtiges Zeichen
    [send-well] Gegner lenken
    [give-up-a-board] Brett opfern
    [win-by-force] Sieg erzwingen
}
lesson-idea = { $lesson ->
   *[take-the-win] Vollende deine Reihe, bevor du an die andere denkst.
    [block] Der Gegner hat zwei in einer Reihe. Geh dazwischen.
    [fork] Droh zweimal zugleich. Nur eine Reihe lässt sich blockieren.
    [stop-a-fork] Gleich droht der Gegner zweimal zugleich. Lass das nicht zu.
    [vanishing-mark] Ein blasses Zeichen geht beim nächsten Zug seiner Seite und blockiert nichts mehr.
    [send-well] Achte darauf, auf welches Brett jedes Feld den Gegner schickt.
    [give-up-a-board] Überlass dem Gegner ein Brett und sieh, wo du landest.
    [win-by-force] Finde den Zug, auf den es keine gute Antwort gibt.
}
so-many-of = { $number } von { $count }
lesson-progress = { $number } von { $count } gelöst.
puzzle-goal = { $goal ->
   *[win] Gewinne als { $mark }
    [save] Rette dich als { $mark }
    [estimate] Was wirkt für { $mark } am besten?
}
puzzle-of-day = Tagesrätsel: { round-day }
day-spoken = { puzzle-of-day }. { $solved ->
    [yes] Gelöst.
   *[no] Nicht gelöst.
}
daily-caption = { title } ({ game-name }). { puzzle-of-day }. Gelöst. { my-streak }
puzzle-source = { $source ->
    [course] { lesson-name }, { so-many-of }
    [daily] Tagesrätsel
    [other-day] { puzzle-of-day }
    [own] Aus deiner Runde, gedreht oder gespiegelt
    [last-round] Aus deiner letzten Runde
   *[shared] Ein Rätsel zum Teilen
}
puzzle-spoken = { puzzle-goal }. { puzzle-source }.
looking-for-puzzle = Suche ein Rätsel...
skip = Auslassen
next-puzzle = Weiter
puzzle-right = { $goal ->
   *[win] Gut. Weiter so.
    [save] Gut. Bleib wachsam.
}
puzzle-wrong = Nicht dieser Zug
puzzle-only-ties = Das endet remis, dabei gibt es einen Sieg.
puzzle-unproven = Das klappt vielleicht, ist aber nicht beweisbar. Finde einen sicheren Zug.
puzzle-other-idea = Das geht auch, ist aber nicht Thema der Lektion.
puzzle-is-estimate = Das ist eine Schätzung: Ein oder zwei Züge wirken klar besser als der Rest.
solved = Gelöst
streak-is = Deine Rätselserie: { streak }.
my-streak = Meine Serie: { streak }.
comes-back = Dieses Rätsel kommt an einem anderen Tag wieder.
todays-is-waiting = Das war ein früheres Rätsel. „{ next-puzzle }“ öffnet das von heute.
no-puzzle-over = Das ist kein Rätsel: Die Runde ist vorbei.
no-puzzle-nothing = Das ist kein Rätsel: Alle Züge enden gleich, es gibt also nichts zu finden.
no-puzzle-unproven = Das ist kein Rätsel: Es ist nicht beweisbar, welche Züge gewinnen oder retten, und keiner sticht heraus.
no-mistakes-left = Keiner deiner Fehler steht an. Neue kommen aus Runden, die du zu Ende spielst.

## Sheets

close = Schließen
share = Teilen
choose-game = Wähle ein Spiel
choose-opponent = Gegen wen spielst du?
level-rung = { $beaten ->
    [yes] Stufe { $number }. Schon besiegt.
   *[no] Stufe { $number }.
}
two-players = Hier zu zweit
your-side = Du spielst
side = Als { $mark } spielen
seating = Plätze
side-by-side = Nebeneinander
face-to-face = Gegenüber

language = Sprache
settings = Einstellungen
sound = Ton
on = An
off = Aus
theme = Design
follow-system = System
theme-light = Hell
theme-dark = Dunkel
theme-high-contrast = Kontrastreich
motion = Animation
motion-full = Voll
motion-reduced = Weniger
first-move = Erster Zug
mark = { $mark }
alternate = Im Wechsel

reset-scores = Punkte auf 0
reset-scores-question = Punkte auf 0 setzen?
reset-scores-warning = Alle Punkte, gegen jeden Gegner und in jedem Spiel, gehen auf 0. Die Runden bleiben im Verlauf.
reset = Auf 0 setzen
erase-round-question = Diese Runde löschen?
erase-round-warning = Sie verschwindet für immer aus dem Verlauf. Die Punkte und die Rätsel aus deinen Fehlern bleiben.
erase-history = Alle löschen
erase-history-question = Ganzen Verlauf löschen?
erase-history-warning = Alle Runden verschwinden für immer, auch offene. Die Punkte und die Rätsel aus deinen Fehlern bleiben.
erase = Löschen
cancel = Abbrechen

## The rules

how-to-play = So geht „{ game-name }“
got-it = Alles klar
watch-again = { $rule } Noch mal ansehen.
rule-take-turns = Setzt abwechselnd ein Zeichen.
rule-three-in-a-row = Drei in einer Reihe gewinnen: quer, längs oder diagonal.
rule-full-board = Ein volles Brett ohne Reihe ist remis.
rule-three-marks = Du hast nur drei Zeichen. Das älteste verblasst und verschwindet.
rule-vanished-mark = Ein verschwindendes Zeichen vollendet keine Reihe.
rule-sixty-moves = Drei in einer Reihe gewinnen. Nach 60 Zügen ist es remis.
rule-sends = Dein Feld schickt die Gegenseite auf das entsprechende Brett.
rule-small-board = Eine Reihe gewinnt ein Brett. Ist dein Zielbrett zu, hast du freie Wahl.
rule-three-boards = Drei Bretter in einer Reihe gewinnen die Runde.

keys = Tasten
keys-digits = 1 bis 9 wählen ein Feld oder ein Brett.
keys-arrows = Pfeile: Feld wechseln oder Analyse durchgehen.
keys-press = Enter oder Leertaste: setzen oder auswählen.
keys-tab = Tab geht zum nächsten Element, Esc zurück.
keys-round = N: neue Runde. U oder Strg+Z: Zug zurück.
keys-coach = H: Tipp oder Zahlen, R: Analyse, M: Ton aus.

## History

history = Verlauf
export = Export
import = Import
history-is-empty = Hier landet jede Runde, die du spielst.
history-has-none-of = { game-name }: noch keine Runden.
all-games = Alle
recent-results = Letzte Ergebnisse
short-rounds = Kurze offene Runden: { $count }
recent-form = { $player ->
    [person] X gewann { $wins }, remis { $ties }, O gewann { $losses }
   *[other] { $wins } gewonnen, { $ties } remis, { $losses } verloren
}
recent-form-spoken = { player-name }, letzte { $count ->
    [one] Runde
   *[other] { $count } Runden
}. { recent-form }.
round-result = { $finish ->
    [none] Offen
    [tie] Remis
   *[other] { $player ->
        [person] { $mark } gewann
       *[other] { $resigned ->
            [yes] { $finish ->
                [win] Freund gab auf
               *[loss] Aufgegeben
            }
            [time] { $finish ->
                [win] Sieg auf Zeit
               *[loss] Zeit abgelaufen
            }
           *[no] { $finish ->
                [win] Gewonnen
               *[loss] Verloren
            }
        }
    }
}
round-players = { game-name }, { $player ->
    [person] zu zweit
    [online] online gegen einen Freund
   *[other] gegen { player-name }
}
round-day = { $ago ->
    [0] Heute
    [1] Gestern
   *[other] { $day }. { month-name }{ $year ->
        [none] {""}
       *[other] {" "}{ $year }
    }
}
round-spoken = { round-result }. { round-players }. { round-day }.
round-erase = Löschen: { round-spoken }
round-rejoin = Zum Raum: { round-spoken }
round-damaged = Diese Runde ist beschädigt.
month-name = { $month ->
   *[1] Jan
    [2] Feb
    [3] März
    [4] Apr
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug
    [9] Sep
    [10] Okt
    [11] Nov
    [12] Dez
}

## Notices

sound-switched = { $on ->
    [yes] Ton ist an.
   *[no] Ton ist aus.
}
round-kept = Die letzte Runde bleibt im Verlauf.
round-kept-for-undo = Deine Runde bleibt erhalten. „{ undo }“ holt sie zurück.
scores-reset = Die Punkte stehen auf 0.
link-shared = Link geteilt.
link-copied = Link kopiert.
game-copied = Kopiert. Andere können es in ihr Fenster einfügen.
no-clipboard = Die Zwischenablage ist nicht nutzbar, daher steht der Link im Terminal.

bad-link = Das lässt sich nicht öffnen
link-too-long = { bad-link }: Der Text ist länger als 4 KiB.
link-has-no-game = { bad-link }: Er enthält kein Spiel wie #classic/5-1-9.
link-unknown-game = { bad-link }: „{ $text }“ ist nicht classic, vanishing oder ultimate.
link-not-a-square = { bad-link }: Zug { $number }: „{ $text }“ ist kein Feld von 1 bis 9.
link-not-two-digits = { bad-link }: Zug { $number }: „{ $text }“ sind nicht zwei Ziffern von 1 bis 9, erst Brett, dann Feld, etwa 55.
link-misnumbered = { bad-link }: Zug { $number }: Die Nummern passen nicht zu den Zügen. Schreibe 1. 5 1 2. 9 3.
link-is-a-position = Das ist eine Stellung ohne ihre Züge. Gib die Züge der Reihe nach an, etwa 5 1 9 oder 55 51.
link-past-the-end = { bad-link }: Zug { $number }: Das Spiel ist schon vorbei.
link-square-taken = { bad-link }: Zug { $number }: Feld { $text } ist schon besetzt.
link-wrong-board = { bad-link }: Zug { $number }: Der Zug muss auf Brett { $digit } erfolgen.
link-board-closed = { bad-link }: Zug { $number }: Brett { $digit } ist geschlossen.

storage-damaged = Ein Teil der Daten ist beschädigt. Er bleibt, wie er ist, der Rest ist da.
storage-newer = Einige Runden stammen aus einer neueren Version. Sie sind sicher, aber hier nicht zu sehen.
storage-full = Nicht gespeichert: Der Speicher ist voll.
storage-blocked = Nicht gespeichert: Der Speicher ist gesperrt oder nur lesbar. Du kannst weiterspielen.
storage-unusable = Nicht gespeichert: Der Speicher ist nicht nutzbar. Du kannst weiterspielen.
storage-until-quit = Safari vergisst diese Runden beim Beenden. Der Export bewahrt sie.
storage-separate = Schon in Safari gespielt? Dort exportieren, hier importieren.
network-name = Computergegner
download-under-way = { $name }: wird geladen...
download-stalled = { $name }: Das Laden stockt. Prüfe deine Verbindung.
download-failed = { $name }: Laden fehlgeschlagen. Prüfe deine Verbindung.
download-missing = { $name }: Die Seite liefert die Datei nicht. Versuch es später.
download-outdated = { $name }: Es gibt eine neue Version des Spiels. Lade neu.
language-has-no-typeface = Diesem Computer fehlt eine Schrift für { $name }. Installiere eine, etwa Noto Sans.

exported = Exportiert. Die Datei liegt in deinen Downloads.
exported-to-home = Exportiert. Die Datei liegt im Benutzerordner.
not-exported = Die Datei ließ sich nicht schreiben.
no-file-chosen = Keine Datei gewählt. Falls kein Dialog aufging, installiere zenity.
imported = { $count ->
    [0] Importiert. Es gab keine neuen Runden.
    [one] { $count } Runde importiert.
   *[other] { $count } Runden importiert.
}{ $damaged ->
    [0] {""}
    [one] {" "}Eine beschädigte Zeile ausgelassen.
   *[other] {" "}{ $damaged } beschädigte Zeilen ausgelassen.
}{ $cut ->
    [yes] {" "}Die Datei ist abgeschnitten, ein Teil fehlt.
   *[no] {""}
}{ $reset ->
    [yes] {" "}Hier auf 0 gesetzte Punkte bleiben auf 0.
   *[no] {""}
}
import-too-large = Nichts importiert: Die Datei ist größer als { $limit } MiB.
import-not-a-journal = Nichts importiert: Die Datei stammt nicht aus „Export“.
import-not-utf-8 = Nichts importiert: Die Datei ist UTF-16-Text. Speichere sie als UTF-8.
import-reformatted = Nichts importiert: Die Datei wurde nach dem Export umformatiert. Sie braucht einen Eintrag pro Zeile.
import-newer = Nichts importiert: Die Datei stammt aus einer neueren Version.
import-unreadable = Nichts importiert: Die Datei ist nicht lesbar.

## The web page, before the game has started or after it has stopped. These take no arguments.

page-title = { title }
page-your-turn = Du bist dran - { title }
page-news = Neuigkeit - { title }
page-loading = Das Spiel lädt
page-still-loading = Einen Moment: Das Spiel lädt noch.
page-stalled = Das Laden stockt. Prüfe deine Verbindung.
page-old = Dieser Browser ist zu alt für das Spiel. Es braucht mindestens Chrome oder Edge 96, Firefox 98 oder Safari 16.4.
page-old-ios = Das Spiel braucht mindestens iOS oder iPadOS 16.4. Aktualisiere das Gerät in den Einstellungen: Ein anderer Browser hilft nicht.
page-old-android = Dieser Browser ist zu alt für das Spiel. Öffne es in Chrome ab 96 oder Firefox ab 98 aus deinem App-Store.
page-wasm = Das Spiel braucht WebAssembly, das hier abgeschaltet ist. Erlaube es in den Sicherheitseinstellungen, oder nimm einen anderen Browser.
page-wasm-ios = Das Spiel braucht WebAssembly, das der Blockierungsmodus abschaltet. Du kannst diese Seite davon ausnehmen.
page-webgl = Das Spiel braucht WebGL2, das in diesem Browser fehlt oder abgeschaltet ist. Schalte die Hardwarebeschleunigung ein oder nimm einen anderen Browser.
page-download = Das Spiel ließ sich nicht laden. Prüfe deine Verbindung.
page-context = Der Browser hat dem Spiel die Grafik entzogen. Lade neu, um weiterzuspielen.
page-crash = Das Spiel ist leider abgestürzt. Lade neu, um weiterzuspielen.
page-try-again = Noch mal versuchen
page-reload = Neu laden
page-copy = Kopiere diesen Link:
page-paste = Füge ein Spiel oder einen Link ein:
page-open = Öffnen
page-party-code = Gib den Party-Code ein:
page-join = Mitmachen
page-close = { close }
