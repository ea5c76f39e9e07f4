# Spanish. Model-written; en.ftl explains the arguments.

## Names that other messages use

title = Tres en raya
game-name = { $game ->
   *[classic] Clásico
    [vanishing] Fugaz
    [ultimate] Supremo
}
player-name = { $player ->
   *[person] Dos jugadores
    [online] Amigo en línea
    [easy] Fácil
    [novice] Novato
    [medium] Medio
    [keen] Hábil
    [sharp] Astuto
    [hard] Difícil
    [master] Maestro
    [expert] Experto
}
# Squares, and so places, are adverbs: they take no article or preposition.
square-name = { $square ->
    [top-left] arriba a la izquierda
    [top-middle] arriba al centro
    [top-right] arriba a la derecha
    [middle-left] en medio a la izquierda
   *[centre] en el centro
    [middle-right] en medio a la derecha
    [bottom-left] abajo a la izquierda
    [bottom-middle] abajo al centro
    [bottom-right] abajo a la derecha
}
other-square-name = { $other ->
    [top-left] arriba a la izquierda
    [top-middle] arriba al centro
    [top-right] arriba a la derecha
    [middle-left] en medio a la izquierda
   *[centre] en el centro
    [middle-right] en medio a la derecha
    [bottom-left] abajo a la izquierda
    [bottom-middle] abajo al centro
    [bottom-right] abajo a la derecha
}
board-name = { $board ->
    [top-left] superior izquierdo
    [top-middle] superior central
    [top-right] superior derecho
    [middle-left] central izquierdo
   *[centre] central
    [middle-right] central derecho
    [bottom-left] inferior izquierdo
    [bottom-middle] inferior central
    [bottom-right] inferior derecho
}
board-title = Tablero { board-name }
place = { $board ->
    [none] { square-name }
   *[other] { square-name } en el tablero { board-name }
}
coordinates = { $board ->
    [none] fila { $row }, columna { $column }
   *[other] tablero { board-name }, fila { $row }, columna { $column }
}
es-at-coordinates = { $board ->
    [none] en la { coordinates }
   *[other] en el { coordinates }
}

## The header and the scoreboard

menu = Menú
game-picker = Juego: { game-name }
rules = Reglas
score = Marcador
you = Tú
chip-name = { $who ->
    [you] Tú ({ $mark })
    [friend] Amigo ({ $mark })
   *[other] Jugador { $mark }
}
opponent-picker = Rival: { player-name }
count = { $count }
ties = Empates
not-scored = No puntúa
round-not-scored = Esta partida no puntúa.
ties-spoken = Empates: { $count }
wins-spoken = { $who ->
    [you] Tú con { $mark }: { $count }
    [friend] Tu amigo con { $mark }: { $count }
    [computer] La máquina con { $mark }: { $count }
   *[other] { $mark }: { $count }
}

## The status: a headline, and a detail under it

status = { $ended ->
    [yes] { $headline } { $detail }
   *[no] { $headline }. { $detail }
}
turn-of = Turno de { $mark }
your-turn = Tu turno
computer-thinks = La máquina piensa
computer-not-ready = La máquina no está lista
mark-wins = ¡Gana { $mark }!
you-win = ¡Ganaste!
first-win = Primera victoria: { player-name }
computer-wins = ¡Gana la máquina!
friends-turn = Turno de tu amigo
friend-wins = ¡Gana tu amigo!
tie = ¡Empate!
review-shows-why = Revisa y verás por qué.
moves-left = { $count ->
    [one] Queda { $count } jugada para el empate.
    [many] Quedan { $count } de jugadas para el empate.
   *[other] Quedan { $count } jugadas para el empate.
}
play-on-board = Juega en el tablero { board-name }.
play-on-any-board = Elige un tablero abierto.
pick-square = Elige una casilla del tablero { board-name }.
tap-again = Toca otra vez para jugar ahí.
refused-wait = Espera a que juegue la máquina.
refused-friend = Espera a que juegue tu amigo.
refused-watching = Estás mirando. Solo pueden jugar los dos jugadores.
refused-taken = Esa casilla está ocupada.
refused-fading = Esa marca sigue ahí. Desaparece tras la próxima jugada de su dueño.
refused-board = Ese tablero no está en juego.
refused-over = Esta partida ha terminado.
refused-solved = Aquí no queda nada por encontrar.
play-computer = Contra la máquina
try-level = Probar { player-name }
try-game = Probar { game-name }
fix-mistake = Corrige tu error

## Live play

invite = Invitar
invite-a-friend = Invita a un amigo
opening-room = Abriendo una sala...
send-this-link = Envía este enlace o deja que tu amigo escanee el código. Sirve para todas las partidas.
link-is-local = Este enlace solo funciona en este equipo. Para invitar a otro, usa la dirección de red del servidor.
qr-code = El enlace como código QR
show-qr-code = Mostrar como código QR
qr-code-needs-server = Un código QR necesita una página de destino. Indica un servidor que tenga el juego.
as-typed = { $text }
server = Servidor
change-server = Cambiar servidor
name-a-server = Jugar en línea requiere un servidor, que se inicia con "tic-tac-toe serve". Escribe o pega su dirección.
bad-server = Esa no es una dirección de servidor. Ejemplos: https://example.org o 192.168.1.5:8080.
paste = Pegar
paste-link = Pegar partida o enlace

connecting = Conectando
waiting-for-friend = Esperando a tu amigo
room-closed = Sin conexión
you-are = Juegas con { $mark }.
watching = { $resigned ->
    [none] Estás mirando.
   *[other] { $resigned } se rindió. Estás mirando.
}
take-seat = Jugar con O
friend-away = Tu amigo no está. La partida queda en espera.
friend-is-away = Tu amigo no está.
friend-declined = Tu amigo dijo que no.
friend-left = Tu amigo salió. Puede volver.
asks-take-back = Tu amigo pide deshacer una jugada.
asked-take-back = Pediste deshacer tu jugada.
asks-next-round = { $another ->
    [yes] Tu amigo quiere jugar al { game-name }.
   *[no] Tu amigo quiere jugar otra vez.
}
asked-next-round = { $another ->
    [yes] Le propusiste a tu amigo jugar al { game-name }.
   *[no] Le propusiste a tu amigo jugar otra vez.
}
next-round-is = Próxima partida: { game-name }.
play-game = { game-name }
resigned = { $you ->
    [yes] Te rendiste.
   *[no] Tu amigo se rindió.
}
accept = Aceptar
decline = Rechazar
withdraw = Retirar la petición
already-asked = Ya lo pediste. Tu amigo aún no responde.
resign = Rendirse
resign-question = ¿Quieres rendirte?
resign-warning = Tu amigo gana la partida. Luego puedes jugar otra.
leave-room-question = ¿Salir de esta sala?
leave-room-warning = El reloj sigue corriendo mientras no estás. Si se te acaba el tiempo, pierdes la partida.
leave = Salir

connection-lost = Se perdió la conexión. Reintentando...
awaits-server = Todavía no: falta la respuesta del servidor.
request-not-sent = Sin conexión. Tu petición se enviará cuando vuelva.
move-not-sent = Sin conexión. Tu jugada se enviará cuando vuelva.
seat-not-saved = No se guarda: si recargas o cierras, pierdes tu puesto.
server-unreachable = El servidor no responde. Reintentando...
too-many-connections = El servidor tiene demasiadas conexiones desde tu red. Reintentando...
moves-coming-back = El servidor perdió las últimas jugadas. Volverán cuando tu amigo se conecte.
tls-untrusted = Este equipo no confía en el certificado del servidor.
tls-expired = El certificado del servidor caducó, o el reloj de este equipo va mal.
tls-wrong-name = El certificado del servidor es de otra dirección.
tls-failed = El servidor no ofrece una conexión segura. Revisa su dirección.
tls-not-built = Esta copia del juego se compiló sin HTTPS.
room-gone = Esta sala ya no existe. Una sala dura 30 días desde su última jugada.
server-too-new = El servidor es demasiado nuevo para esta versión del juego. Actualízala o recarga la página.
too-many-rooms = Se abrieron demasiadas salas desde tu red. Inténtalo más tarde.
too-many-watchers = Esta sala está llena.
room-elsewhere = Esta sala está en otro servidor. Abre su enlace para entrar.
link-bad-code = No se puede abrir el enlace: su código está incompleto o mal escrito. Pídelo otra vez.
link-no-server = No se puede abrir el enlace: jugar en línea requiere un servidor, y aquí no hay ninguno.

## Characters

creature-name = { $creature ->
   *[chick] Pollito
    [frog] Rana
    [rabbit] Conejo
    [octopus] Pulpo
    [fox] Zorro
    [robot] Robot
    [owl] Búho
    [dragon] Dragón
    [cat] Gato
    [bear] Oso
    [mouse] Ratón
    [penguin] Pingüino
    [elephant] Elefante
    [crab] Cangrejo
    [lion] León
    [bee] Abeja
}
colour-name = { $colour ->
   *[yellow] Amarillo
    [green] Verde
    [pink] Rosa
    [purple] Morado
    [orange] Naranja
    [blue] Azul
    [brown] Marrón
    [red] Rojo
    [grey] Gris
    [magenta] Fucsia
    [white] Blanco
    [black] Negro
    [indigo] Añil
    [turquoise] Turquesa
    [gold] Dorado
    [lime] Lima
}
es-colour-m = { $colour ->
   *[yellow] amarillo
    [green] verde
    [pink] rosa
    [purple] morado
    [orange] naranja
    [blue] azul
    [brown] marrón
    [red] rojo
    [grey] gris
    [magenta] fucsia
    [white] blanco
    [black] negro
    [indigo] añil
    [turquoise] turquesa
    [gold] dorado
    [lime] lima
}
es-colour-f = { $colour ->
   *[yellow] amarilla
    [green] verde
    [pink] rosa
    [purple] morada
    [orange] naranja
    [blue] azul
    [brown] marrón
    [red] roja
    [grey] gris
    [magenta] fucsia
    [white] blanca
    [black] negra
    [indigo] añil
    [turquoise] turquesa
    [gold] dorada
    [lime] lima
}
character-name = { creature-name } { $creature ->
    [frog] { es-colour-f }
    [bee] { es-colour-f }
   *[other] { es-colour-m }
}
your-character = Tu personaje
creature = Criatura
colour = Color
done = Listo

## My rooms

my-rooms = Mis salas
more-rooms = Más salas: { $count }
rooms-wait = Salas que te esperan: { $count }
rooms-limit = El juego solo sigue tus salas más recientes, hasta { $limit } por servidor.
room-is-empty = Aún nadie
room-invited = Invitación abierta
room-friends-turn = Le toca a tu amigo
room-asks-take-back = Pide deshacer
room-asks-rematch = Quiere jugar otra
room-asks-other-game = Propone otro juego
room-clock-runs = Tu reloj corre
room-asked-take-back = Pediste deshacer
room-asked-rematch = Pediste revancha
room-asked-other-game = Tu propuesta
room-won = Ganaste
room-lost = Perdiste
room-won-on-time = Ganaste por tiempo
room-lost-on-time = Perdiste por tiempo
room-declined = Dijo que no
room-unsent = Aún sin enviar
room-expired = Caducada
room-seat-lost = Puesto ocupado
room-not-followed = Sin seguimiento
room-score = { $wins } : { $losses }
room-spoken = { $first }. { $second }. { game-name }. { recent-form }.
room-calls = { $first }: { $second }.
call-your-turn = { $first } espera tu jugada.
call-clock-runs = Tu reloj corre contra { $first }.
call-friends-turn = Le toca a { $first }.
call-other-game = { $first } quiere jugar a { game-name }.
call-resigned = { $first } se rindió.
call-result = { $second } contra { $first }.
friend-joined = { character-name } entró en tu sala.
go-there = Ir allí
forget = Olvidar
room-forget = { forget }: { room-spoken }
forget-question = ¿Olvidar esta sala?
forget-warning = Este dispositivo deja su puesto para siempre. Las partidas quedan en el historial.
forget-resigns = Te rindes, y { $first } gana la partida.
forget-cannot-resign = Sin conexión no puedes rendirte, y { $first } seguirá esperando.
notify-me = Avisarme
notifying = Avisos activados
not-notifying = Avisos desactivados
notifications-blocked = Las notificaciones están bloqueadas. Permítelas para este sitio en el navegador.
notifications-unavailable = Aquí no se pueden mostrar notificaciones. El título te seguirá avisando.
notifications-on = Aquí verás las novedades de tus salas mientras el juego esté abierto.

## A room's links

room-link = Enlace de la sala
send-watch-link = Quien abra este enlace podrá mirar, pero no jugar.
invite-again = Invitar de nuevo
other-device = Seguir en otro dispositivo
other-device-title = Otro dispositivo
seat-link-is-private = Este enlace es solo para ti: quien lo abra jugará en tu lugar. Este dispositivo conserva el puesto.
seat-link-not-copied = No se puede usar el portapapeles. Escanea el código o escribe el enlace.
seat-link-is-old = Ese enlace ya no da un puesto. Consigue otro donde juegas.
seat-already-held = Este dispositivo ya tiene un puesto en esta sala, y lo conserva.
seat-was-taken = Alguien ocupó tu puesto mientras no estabas, antes de tu primera jugada.
own-room = ¿Es mi sala?
own-room-how = Para traer tu puesto, entra en esta sala en el dispositivo donde juegas. Toca «{ room-link }», luego «{ other-device }», y abre ese enlace aquí.
watching-own-room = Estás mirando. ¿Es tu sala? Elige «{ other-device }» donde juegas.

## The clock

clock = Reloj
no-clock = Sin reloj
clock-name = { $minutes }+{ $seconds }
clock-rule = Reloj: { $minutes } min cada uno, más { $seconds } s por jugada.
clocks-spoken = Tiempo restante: X { $first }, O { $second }
clock-is-low = ¡Tus últimos diez segundos!
you-ran-out = Se te acabó el tiempo.
friend-ran-out = A tu amigo se le acabó el tiempo.
mark-ran-out = A { $mark } se le acabó el tiempo.

## A party

party = Fiesta
party-code = Código de fiesta
party-code-is = { party-code }: { $text }
party-how-to-join = Escanea la imagen, o abre { $text } y elige «{ party-code }» en el menú.
party-summary = { game-name }, { $count } min, { clock-name }
party-guests = Invitados: { $count }
party-needs-two = Hacen falta dos invitados para empezar.
party-wait-for-start = El anfitrión empezará pronto.
party-scoring = Ganar da 2 puntos, y empatar, 1.
party-options = Opciones
party-length = Minutos de juego
party-clock = Reloj por jugador: minutos + segundos por jugada
party-play-too = Jugar
party-stop-playing = No jugar más
party-close-door = Cerrar
party-open-door = Abrir
party-start = Empezar
party-end = Terminar
party-end-warning = Las partidas en curso no darán puntos.
party-again-warning = Los invitados se quedan y sus puntos se borran. Guarda antes la clasificación si la necesitas.
party-save = Guardar CSV
party-remove = Expulsar
party-remove-warning = Este invitado sale y pierde sus puntos. «{ party-close-door }» impide que vuelva a entrar.
party-leave-warning = La fiesta sigue sin ti. Hoy puedes volver como anfitrión con «{ party }».
party-resign-warning = Pierdes esta partida y conservas tus puntos.
party-finish-first = Primero termina esta partida o ríndete.
party-left-today = Hoy saliste de una fiesta. Conservas tu sitio en ella.
party-go-back = Volver
party-new = Nueva fiesta
party-standing = Puesto { $number }, { party-points }
party-earned = Sumas { party-points }.
party-opponent = Rival: { character-name }.
party-versus = { $first } contra { $second }.
party-turn-of = Turno de { $first }
party-winner = ¡Gana { $first }!
party-shared-win = ¡Empate en el primer puesto!
party-time-left = Tiempo restante: { $first }
party-pairing = Buscando rival
party-paused = En pausa
party-back = Ya volví
party-last-rounds = Las últimas partidas
party-over = La fiesta terminó
party-door-closed = La fiesta está cerrada: no puede entrar nadie más.
party-gone = Ninguna fiesta tiene ese código. Revísalo o pregunta al anfitrión.
party-bad-code = El código tiene 6 letras y cifras. Revísalo, o revisa el enlace.
party-full = La fiesta está llena. El límite es { $limit }.
party-removed = El anfitrión te sacó de la fiesta.
party-too-many-guesses = Llegaron demasiados códigos erróneos de tu red. Espera un poco o usa el enlace.
party-other-version = Con este servidor no hay fiestas. Hay que actualizar el servidor o el juego.
party-points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}

## The buttons under the board

undo = Deshacer
hint = Pista
new-round = Nueva partida
review = Revisar
play-again = Jugar otra
back = Volver
previous-move = Jugada anterior
next-move = Jugada siguiente
try-again = Reintentar desde aquí
try-again-short = Reintentar
next-mistake = Siguiente error
next-mistake-short = Error
show-me = Mostrar
back-to-round = Volver a la partida
back-to-round-short = Partida
follow-best-line = Seguir la mejor variante
follow-best-line-short = Variante
play-on-against = Seguir jugando contra

## The board, for screen readers

board = Tablero
square = { $board ->
    [none] Fila { $row }, columna { $column }
   *[other] { board-title }, fila { $row }, columna { $column }
}: { $mark ->
    [none] vacía
   *[other] { $mark }
}{ $vanishing ->
    [yes] , próxima en desaparecer
   *[no] {""}
}{ $hinted ->
    [yes] , pista
   *[no] {""}
}{ $verdict ->
    [none] {""}
   *[other] , { verdict } para { $turn }
}{ $played ->
    [yes] , jugada hecha
   *[no] {""}
}{ $better ->
    [yes] , mejor jugada
   *[no] {""}
}
square-worth = { $first }, { $second }
small-board = { board-title }: { $mark ->
    [none] { $playable ->
        [yes] en juego
       *[no] no está en juego
    }
   *[other] ganado por { $mark }
}
sends-to = { $board ->
    [none] Deja a { $mark } elegir cualquier tablero abierto.
   *[other] Envía a { $mark } al tablero { board-name }.
}
board-is-empty = El tablero está vacío.
last-move-is = Última jugada ahora: { coordinates }.
played = { $mark } jugó { es-at-coordinates }.
played-and-won-board = { played } Así ganó el tablero.
played-and-vanished = { played } Desapareció su marca de la fila { $gone_row }, columna { $gone_column }.

## The coach

looking-for-hint = Buscando una buena jugada...
hint-move = Juega { place }: { because }.{ also-wins }
answer = { $mark } juega { place }: { because }.{ also-wins }
would-answer = { $mark } jugaría { place }: { because }.{ also-wins }
also-wins = { $wins ->
    [yes] {" "}Victoria forzada.
   *[no] {""}
}
because = { $reason ->
    [wins] eso gana
    [blocks] bloquea una línea
    [forks] crea dos amenazas a la vez
    [uses-vanishing] la marca más antigua de { $opponent } desaparece y libera la línea
    [forces-win] fuerza la victoria en { $count ->
        [one] { $count } jugada
        [many] { $count } de jugadas o menos
       *[other] { $count } jugadas o menos
    }
    [stops-fork] evita una doble amenaza
    [keeps-tie] mantiene el empate
    [holds-out] nada salva la partida, pero así se resiste más
    [lost] nada salva la partida si el rival no falla
    [only-move] es la única jugada
    [wins-board] { $stake ->
        [own-line] gana ese tablero y amenaza una línea de tableros
        [their-line] gana ese tablero y bloquea una línea de tableros
       *[none] gana ese tablero
    }
    [blocks-board] { $stake ->
        [their-line] bloquea una línea en un tablero que daría la partida a { $opponent }
       *[none] bloquea la línea de { $opponent } en ese tablero
    }
    [threatens-board] { $stake ->
        [own-line] amenaza ganar ese tablero y, con él, la partida
       *[none] amenaza ganar ese tablero
    }
    [gives-up-board] cede un tablero a cambio de otro o de libre elección
    [only-safe] las demás jugadas regalan un tablero o libre elección
    [sends-into-trap] obliga a { $opponent } a ceder un tablero o libre elección
    [sends-safely] envía a { $opponent } adonde no puede ganar un tablero
    [sends-harmlessly] envía a { $opponent } adonde no hay nada que ganar, bloquear ni amenazar
   *[looks-best] parece lo mejor, con cerca del { $percent }%
}

# side-name follows a preposition, and side-title is a subject.
side-name = { $who ->
    [you] ti
    [computer] la máquina
    [friend] tu amigo
   *[person] { $mark }
}
side-title = { $who ->
    [you] Tú
    [computer] La máquina
    [friend] Tu amigo
   *[person] { $mark }
}
verdict = { $verdict ->
    [wins] victoria
    [ties] empate
    [loses] derrota
   *[estimate] cerca del { $percent }%
}
worth = { $verdict ->
    [wins] gana en { $count }
    [ties] empata
    [loses] pierde en { $count }
   *[estimate] { $chance }%
}
numbers = Cifras
best-line-is = Mejor variante: { $text }
moves = Jugadas
no-moves-yet = Toca una casilla para probar una jugada.
listed-move = Jugada { $number }: { $mark }, { coordinates }{ $mistake ->
    [yes] , un error
   *[no] {""}
}{ $variation ->
    [yes] , en una variante
   *[no] {""}
}
no-help-while-live = El entrenador no ayuda a nadie hasta que termine esta partida en línea.
mark-played = { $mark } jugó
better-move = Mejor
reviewing = Revisando la partida...
review-step = Jugada { $number } de { $count }
review-revised = Jugada { $number }, revisada
review-end = Fin de la partida
graph = Probabilidades para { side-name }: { $percent }% en esta jugada, { $lowest }% en el peor momento y { $highest }% en el mejor.
graph-side = { $who ->
    [person] Jugador { $mark }
   *[other] { side-title }
}

turning-point = Jugada decisiva: la { $number }
two-lines =
    { $first }
    { $second }
two-sentences = { $first } { $second }
how-well = { side-title }: { $sound ->
    [one] { $sound } acierto
    [many] { $sound } de aciertos
   *[other] { $sound } aciertos
}, { $mistakes ->
    [0] ningún error
    [one] { $mistakes } error
    [many] { $mistakes } de errores
   *[other] { $mistakes } errores
}.
review-nothing-decisive = Ninguna jugada parece decisiva.
review-nothing-yet = Ninguna jugada ha cambiado aún el resultado.
review-faultless-tie = Un empate impecable: nadie falló.
review-forced = { $who ->
    [you] Podías forzar la victoria desde la primera jugada y no la dejaste escapar.
   *[person] { side-title } podía forzar la victoria desde la primera jugada y no la dejó escapar.
}
review-sound = La jugada { $number } { $reason ->
    [wins] ganó la partida
    [blocks] bloqueó una línea
    [forks] creó dos amenazas a la vez
    [uses-vanishing] amenazó una línea donde iba a desaparecer la marca más antigua de { $opponent }
    [forces-win] { es-kept-side } rumbo a la victoria
    [stops-fork] evitó una doble amenaza
    [keeps-tie] mantuvo el empate
    [holds-out] { es-could-not-save }, pero era la que más resistía
    [lost] { es-could-not-save }
    [only-move] era la única posible
    [wins-board] ganó un tablero
    [blocks-board] bloqueó la línea de { $opponent } en ese tablero
    [threatens-board] amenazó con ganar ese tablero
    [gives-up-board] cedió un tablero a cambio de otro o de libre elección
    [only-safe] era la única que no regalaba un tablero ni libre elección
    [sends-into-trap] obligó a { $opponent } a ceder un tablero o libre elección
    [sends-safely] envió a { $opponent } adonde no podía ganar un tablero
    [sends-harmlessly] envió a { $opponent } adonde no había nada que ganar, bloquear ni amenazar
   *[looks-best] parece buena: cerca del { $percent }% para { side-name }
}.{ also-wins }
es-kept-side = { $who ->
    [you] te mantuvo
   *[person] mantuvo a { side-name }
}
es-could-not-save = { $who ->
    [you] no podía salvarte
   *[person] no podía salvar a { side-name }
}
es-side-missed = { $who ->
    [you] no viste
   *[person] { side-name } no vio
}
es-left-side = { $who ->
    [you] te dejó
   *[person] dejó a { side-name }
}
review-missed-win-in-one = En la jugada { $number }, { es-side-missed } la victoria inmediata { place }.
review-missed-win = En la jugada { $number }, { es-side-missed } la victoria: { remedy }.
review-allowed-fork = La jugada { $number } perdió por una doble amenaza: { remedy }.
review-allowed-trick = La jugada { $number } perdió por una marca fugaz: { remedy }.
review-lost = La jugada { $number } costó la partida: { remedy }.
review-allowed-forced-win = La jugada { $number } dejó forzar la victoria: { remedy }.
review-allowed-win-in-one = La jugada { $number } pierde al instante: { place } se pierde igual, pero después.
review-settled = La jugada { $number } cedió el empate: { remedy }.
review-gave-board = La jugada { $number } regaló un tablero: { remedy }.
review-missed-board = La jugada { $number } dejó ir un tablero: { remedy }.
review-gave-choice = La jugada { $number } regaló libre elección: { remedy }.
review-costly = La jugada { $number } { es-left-side } cerca del { $percent }%: { remedy }.
remedy = { $better ->
    [blocks] había que bloquear { place }
    [forks] habría habido doble amenaza { place }
    [only] { after-opening }solo se { wins-or-holds } { place }
    [two] { after-opening }solo se { wins-or-holds } { place } o { other-square-name }
    [kind] { after-opening }solo se { wins-or-holds } en { kind-name }
    [unproven] parece mejor { place }
   *[some] { after-opening }{ place } se { wins-or-holds }
}
after-opening = { $opening ->
    [centre] tras el centro,{" "}
    [corner] tras una esquina,{" "}
    [side] tras un lateral,{" "}
   *[none] {""}
}
kind-name = { $kind ->
   *[centre] el centro
    [corner] una esquina
    [side] un lateral
}
wins-or-holds = { $wins ->
    [yes] habría ganado
   *[no] habría salvado
}
then-game = { $count ->
    [1] En cambio, { $opponent } gana de inmediato.
   *[other] En cambio, { $opponent } gana en { $count } jugadas o menos.
}
then-board = En cambio, { $opponent } gana el tablero { board-name }.
then-later-board = En cambio, { $opponent } podrá ganar el tablero { board-name }.
then-tie = En cambio, { $opponent } se asegura el empate.
then-choice = En cambio, { $opponent } puede elegir tablero.
then-threat = En cambio, { $opponent } amenaza el tablero { board-name }.
then-reply = En cambio, { $opponent } juega { place }.

showing = { $missed ->
    [yes] La victoria que se escapó
   *[no] Lo que permite esa jugada
}
trying = { $verdict ->
    [none] Probando una jugada
    [wins] Victoria para { side-name }
    [ties] Empate para { side-name }
    [loses] Derrota para { side-name }
   *[estimate] Un { $percent }% aprox. para { side-name }
}

## Puzzles

puzzles = Retos
daily-puzzle = Reto diario
own-mistakes = Tus errores
this-position = Esta posición
recent-days = Retos de los últimos días
course = El curso
streak = { $count ->
    [one] { $count } día
    [many] { $count } de días
   *[other] { $count } días
}
daily-spoken = { $solved ->
    [yes] Resuelto hoy.
   *[no] Hoy sin resolver.
} Racha: { streak }.
lesson-name = { $lesson ->
   *[take-the-win] Remata
    [block] Bloquea
    [fork] Doble amenaza
    [stop-a-fork] Evita dos amenazas
    [vanishing-mark] Marca fugaz
    [send-well] Elige el destino
    [give-up-a-board] Cede un tablero
    [win-by-force] Victoria forzada
}
lesson-idea = { $lesson ->
   *[take-the-win] Completa tu línea antes de pensar en la del rival.
    [block] El rival tiene dos en raya. Córtale el paso.
    [fork] Crea dos amenazas a la vez. Solo se puede bloquear una.
    [stop-a-fork] El rival va a crear dos amenazas a la vez. No lo dejes.
    [vanishing-mark] Una marca tenue se va con la próxima jugada de su dueño y ya no bloquea nada.
    [send-well] Mira a qué tablero enviaría al rival cada casilla.
    [give-up-a-board] Deja que el rival gane un tablero y mira adónde te envía.
    [win-by-force] Encuentra la jugada que deja al rival sin buena respuesta.
}
so-many-of = { $number } de { $count }
lesson-progress = Resueltos: { $number } de { $count }.
puzzle-goal = { $goal ->
   *[win] Gana con { $mark }
    [save] Salva la partida con { $mark }
    [estimate] Busca lo mejor para { $mark }
}
puzzle-of-day = Reto diario: { round-day }
day-spoken = { puzzle-of-day }. { $solved ->
    [yes] Resuelto.
   *[no] Sin resolver.
}
daily-caption = { title } ({ game-name }). { puzzle-of-day }. Resuelto. { my-streak }
puzzle-source = { $source ->
    [course] { lesson-name }, { so-many-of }
    [daily] Reto diario
    [other-day] { puzzle-of-day }
    [own] De tu partida, girada o reflejada
    [last-round] De tu última partida
   *[shared] Un reto para compartir
}
puzzle-spoken = { puzzle-goal }. { puzzle-source }.
looking-for-puzzle = Buscando un reto...
skip = Saltar
next-puzzle = Siguiente
puzzle-right = { $goal ->
   *[win] Bien. Sigue así.
    [save] Bien. No te confíes.
}
puzzle-wrong = Esa no es
puzzle-only-ties = Eso acaba en empate, y se puede ganar.
puzzle-unproven = Quizá sirva, pero no se puede demostrar. Busca una jugada más segura.
puzzle-other-idea = También sirve, pero no es el tema de esta lección.
puzzle-is-estimate = Es una estimación: una o dos jugadas parecen claramente mejores que el resto.
solved = Resuelto
streak-is = Tu racha de retos: { streak }.
my-streak = Mi racha: { streak }.
comes-back = Este reto volverá otro día.
todays-is-waiting = Era el reto de otro día. "{ next-puzzle }" abre el de hoy.
no-puzzle-over = Aquí no hay reto: la partida terminó.
no-puzzle-nothing = Aquí no hay reto: todas las jugadas dan el mismo resultado, así que no hay nada que buscar.
no-puzzle-unproven = Aquí no hay reto: no se puede demostrar qué jugadas ganan o salvan la partida, y ninguna destaca.
no-mistakes-left = No tienes errores pendientes. Los nuevos salen de las partidas que terminas.

## Sheets

close = Cerrar
share = Compartir
choose-game = Elige un juego
choose-opponent = ¿Contra quién juegas?
level-rung = { $beaten ->
    [yes] Nivel { $number }. Ya lo venciste.
   *[no] Nivel { $number }.
}
two-players = Dos jugadores aquí
your-side = Juegas con
side = Jugar con { $mark }
seating = Asientos
side-by-side = Lado a lado
face-to-face = Cara a cara

language = Idioma
settings = Ajustes
sound = Sonido
on = Sí
off = No
theme = Tema
follow-system = Sistema
theme-light = Claro
theme-dark = Oscuro
theme-high-contrast = Alto contraste
motion = Animación
motion-full = Normal
motion-reduced = Reducida
first-move = Empieza
mark = { $mark }
alternate = Alternar

reset-scores = Marcadores a 0
reset-scores-question = ¿Poner a 0 los marcadores?
reset-scores-warning = Todos los marcadores, de todos los rivales y juegos, vuelven a 0. Las partidas siguen en el Historial.
reset = Poner a 0
erase-round-question = ¿Borrar esta partida?
erase-round-warning = Se borra del Historial para siempre. Se conservan los marcadores y los retos creados con tus errores.
erase-history = Borrar todo
erase-history-question = ¿Borrar todo el historial?
erase-history-warning = Todas las partidas se borran para siempre, incluso las no terminadas. Se conservan los marcadores y los retos creados con tus errores.
erase = Borrar
cancel = Cancelar

## The rules

how-to-play = Cómo jugar al { game-name }
got-it = Entendido
watch-again = { $rule } Ver otra vez.
rule-take-turns = En tu turno, marca una casilla.
rule-three-in-a-row = Tres en raya ganan: en horizontal, vertical o diagonal.
rule-full-board = Un tablero lleno sin línea es empate.
rule-three-marks = Solo conservas tres marcas. La más antigua se atenúa y desaparece.
rule-vanished-mark = Una marca que desaparece no completa una línea.
rule-sixty-moves = Tres en raya ganan. Tras 60 jugadas, hay empate.
rule-sends = La casilla que eliges envía al rival al tablero correspondiente.
rule-small-board = Tres en raya ganan un tablero. Si te toca uno cerrado, juega en cualquiera.
rule-three-boards = Tres tableros en raya ganan la partida.

keys = Teclas
keys-digits = Del 1 al 9: elegir casilla o tablero.
keys-arrows = Flechas: moverse o recorrer una revisión.
keys-press = Enter o Espacio: jugar o pulsar.
keys-tab = Tab: siguiente control. Esc: volver.
keys-round = N: nueva partida. U o Ctrl+Z: deshacer.
keys-coach = H: pista o cifras. R: revisar. M: silenciar.

## History

history = Historial
export = Exportar
import = Importar
history-is-empty = Aquí se guardan todas tus partidas.
history-has-none-of = { game-name }: aún no hay partidas.
all-games = Todos
recent-results = Últimos resultados
short-rounds = Partidas cortas sin terminar: { $count }
recent-form = { $player ->
    [person] X ganó { $wins }, { es-ties }, O ganó { $losses }
   *[other] { es-wins }, { es-ties }, { es-losses }
}
es-wins = { $wins ->
    [one] { $wins } ganada
    [many] { $wins } de ganadas
   *[other] { $wins } ganadas
}
es-ties = { $ties ->
    [one] { $ties } empate
    [many] { $ties } de empates
   *[other] { $ties } empates
}
es-losses = { $losses ->
    [one] { $losses } perdida
    [many] { $losses } de perdidas
   *[other] { $losses } perdidas
}
recent-form-spoken = { player-name }, { $count ->
    [one] última partida
    [many] últimos { $count } de partidas
   *[other] últimas { $count } partidas
}. { recent-form }.
round-result = { $finish ->
    [none] Sin terminar
    [tie] Empate
   *[other] { $player ->
        [person] Ganó { $mark }
       *[other] { $resigned ->
            [yes] { $finish ->
                [win] Tu amigo se rindió
               *[loss] Te rendiste
            }
            [time] { $finish ->
                [win] Ganaste por tiempo
               *[loss] Perdiste por tiempo
            }
           *[no] { $finish ->
                [win] Ganaste
               *[loss] Perdiste
            }
        }
    }
}
round-players = { game-name }, { $player ->
    [person] dos jugadores
    [online] contra un amigo en línea
   *[other] contra { player-name }
}
round-day = { $ago ->
    [0] Hoy
    [1] Ayer
   *[other] { $day } { month-name }{ $year ->
        [none] {""}
       *[other] {" "}{ $year }
    }
}
round-spoken = { round-result }. { round-players }. { round-day }.
round-erase = Borrar: { round-spoken }
round-rejoin = Ir a su sala: { round-spoken }
round-damaged = Esta partida está dañada.
month-name = { $month ->
   *[1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
    [12] dic
}

## Notices

sound-switched = { $on ->
    [yes] Sonido activado.
   *[no] Sonido apagado.
}
round-kept = La última partida queda en el Historial.
round-kept-for-undo = Tu partida se conserva. "{ undo }" la recupera.
scores-reset = Marcadores puestos a 0.
link-shared = Enlace compartido.
link-copied = Enlace copiado.
game-copied = Copiado. Un amigo puede pegarlo en su ventana.
no-clipboard = No se puede usar el portapapeles, así que el enlace aparece en la terminal.

bad-link = No se puede abrir
link-too-long = { bad-link }: el texto supera los 4 KiB.
link-has-no-game = { bad-link }: no contiene una partida, como #classic/5-1-9.
link-unknown-game = { bad-link }: "{ $text }" no es classic, vanishing ni ultimate.
link-not-a-square = { bad-link }: jugada { $number }: "{ $text }" no es una casilla del 1 al 9.
link-not-two-digits = { bad-link }: jugada { $number }: "{ $text }" no son dos dígitos del 1 al 9, tablero y luego casilla, como 55.
link-misnumbered = { bad-link }: jugada { $number }: la numeración no coincide con las jugadas. Escribe 1. 5 1 2. 9 3.
link-is-a-position = Es una posición sin sus jugadas. Escribe las jugadas en orden, como 5 1 9 o 55 51.
link-past-the-end = { bad-link }: jugada { $number }: la partida ya terminó.
link-square-taken = { bad-link }: jugada { $number }: la casilla { $text } ya está ocupada.
link-wrong-board = { bad-link }: jugada { $number }: hay que jugar en el tablero { $digit }.
link-board-closed = { bad-link }: jugada { $number }: el tablero { $digit } está cerrado.

storage-damaged = Parte de lo guardado está dañada. Se deja como está, y el resto sigue aquí.
storage-newer = Una versión más nueva guardó algunas partidas. Están a salvo, pero no se ven aquí.
storage-full = No se guarda: almacenamiento lleno.
storage-blocked = No se guarda: almacenamiento bloqueado o de solo lectura. Puedes seguir jugando.
storage-unusable = No se guarda: almacenamiento no disponible. Puedes seguir jugando.
storage-until-quit = Safari olvida estas partidas al cerrarse. Exportar las guarda.
storage-separate = ¿Ya jugaste en Safari? Exporta allí e importa aquí.
network-name = La máquina
download-under-way = { $name }: descargando...
download-stalled = { $name }: la descarga se atascó. Revisa tu conexión.
download-failed = { $name }: la descarga falló. Revisa tu conexión.
download-missing = { $name }: el sitio no envió el archivo. Prueba más tarde.
download-outdated = { $name }: hay una versión nueva del juego. Recarga.
language-has-no-typeface = Este equipo no tiene fuente para { $name }. Instala una, como Noto Sans.

exported = Exportado. El archivo está en tus descargas.
exported-to-home = Exportado. El archivo está en tu carpeta personal.
not-exported = No se pudo guardar el archivo.
no-file-chosen = No elegiste ningún archivo. Si no se abrió un diálogo, instala zenity.
imported = { $count ->
    [0] Importado. No había partidas nuevas.
    [one] Se importó { $count } partida.
    [many] Se importaron { $count } de partidas.
   *[other] Se importaron { $count } partidas.
}{ $damaged ->
    [0] {""}
    [one] {" "}Se omitió una línea dañada.
    [many] {" "}Se omitieron { $damaged } de líneas dañadas.
   *[other] {" "}Se omitieron { $damaged } líneas dañadas.
}{ $cut ->
    [yes] {" "}El archivo está cortado y le falta una parte.
   *[no] {""}
}{ $reset ->
    [yes] {" "}Los puntos que se pusieron a 0 aquí siguen sin contar.
   *[no] {""}
}
import-too-large = El archivo supera los { $limit } MiB; no se importó nada.
import-not-a-journal = El archivo no se creó con Exportar; no se importó nada.
import-not-utf-8 = El archivo es texto UTF-16; no se importó nada. Guárdalo como UTF-8.
import-reformatted = El archivo se reformateó después de exportarlo; no se importó nada. Necesita una entrada por línea.
import-newer = El archivo es de una versión más nueva; no se importó nada.
import-unreadable = No se puede leer el archivo; no se importó nada.

## The web page, before the game has started or after it has stopped. These take no arguments.

page-title = { title }
page-your-turn = Tu turno - { title }
page-news = Novedades - { title }
page-loading = Cargando el juego
page-still-loading = Un momento: el juego aún se está cargando.
page-stalled = La descarga se atascó. Revisa tu conexión.
page-old = Este navegador es demasiado antiguo para el juego. Hace falta Chrome o Edge 96, Firefox 98, Safari 16.4 o posterior.
page-old-ios = El juego necesita iOS o iPadOS 16.4 o posterior. Actualiza el dispositivo en Ajustes: otro navegador no servirá.
page-old-android = Este navegador es demasiado antiguo para el juego. Ábrelo en Chrome 96, Firefox 98 o posterior, de tu tienda de apps.
page-wasm = Este juego necesita WebAssembly, que aquí está desactivado. Permítelo en los ajustes de seguridad, o prueba otro navegador.
page-wasm-ios = Este juego necesita WebAssembly, que el modo de aislamiento desactiva. Puedes excluir este sitio de ese modo.
page-webgl = Este juego necesita WebGL2, y este navegador no lo tiene o lo desactivó. Activa la aceleración por hardware o prueba otro navegador.
page-download = No se pudo descargar el juego. Revisa tu conexión.
page-context = El navegador dejó al juego sin gráficos. Recarga para seguir jugando.
page-crash = Lo sentimos, el juego se detuvo. Recarga para seguir jugando.
page-try-again = Reintentar
page-reload = Recargar
page-copy = Copia este enlace:
page-paste = Pega una partida o un enlace:
page-open = Abrir
page-party-code = Escribe el código de la fiesta:
page-join = Entrar
page-close = { close }
