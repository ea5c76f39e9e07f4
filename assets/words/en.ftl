# Everything that the game shows or speaks, in Fluent (https://projectfluent.org).
#
# The code asks for one whole message and gives it data. Any piecing together happens here, where
# a language can do it its own way. A message that names another passes its arguments on.
#
# $mark is X or O. $game is classic, vanishing or ultimate. $player is person, online or a level.
# A move is $board and $square, each a key such as top-left, with $row and $column from 1 to 3.
# Whatever is absent is "none", as $board is outside Ultimate. Questions are "yes" or "no".

## Names that other messages use

title = Tic-tac-toe
game-name = { $game ->
   *[classic] Classic
    [vanishing] Vanishing
    [ultimate] Ultimate
}
player-name = { $player ->
   *[person] Two players
    [online] Friend online
    [easy] Easy
    [novice] Novice
    [medium] Medium
    [keen] Keen
    [sharp] Sharp
    [hard] Hard
    [master] Master
    [expert] Expert
}
square-name = { $square ->
    [top-left] top left
    [top-middle] top middle
    [top-right] top right
    [middle-left] middle left
   *[centre] centre
    [middle-right] middle right
    [bottom-left] bottom left
    [bottom-middle] bottom middle
    [bottom-right] bottom right
}
other-square-name = { $other ->
    [top-left] top left
    [top-middle] top middle
    [top-right] top right
    [middle-left] middle left
   *[centre] centre
    [middle-right] middle right
    [bottom-left] bottom left
    [bottom-middle] bottom middle
    [bottom-right] bottom right
}
board-name = { $board ->
    [top-left] top left
    [top-middle] top middle
    [top-right] top right
    [middle-left] middle left
   *[centre] centre
    [middle-right] middle right
    [bottom-left] bottom left
    [bottom-middle] bottom middle
    [bottom-right] bottom right
}
board-title = { $board ->
    [top-left] Top left board
    [top-middle] Top middle board
    [top-right] Top right board
    [middle-left] Middle left board
   *[centre] Centre board
    [middle-right] Middle right board
    [bottom-left] Bottom left board
    [bottom-middle] Bottom middle board
    [bottom-right] Bottom right board
}
place = { $board ->
    [none] the { square-name }
   *[other] the { square-name } of the { board-name } board
}
coordinates = { $board ->
    [none] row { $row }, column { $column }
   *[other] { board-name } board, row { $row }, column { $column }
}

## The header and the scoreboard

menu = Menu
game-picker = Game: { game-name }
rules = Rules
score = Score
you = You
chip-name = { $who ->
    [you] You ({ $mark })
    [friend] Friend ({ $mark })
   *[other] Player { $mark }
}
opponent-picker = Opponent: { player-name }
count = { $count }
ties = Ties
not-scored = Not scored
round-not-scored = This round is not scored.
ties-spoken = Ties: { $count }
wins-spoken = { $who ->
    [you] You as { $mark }: { $count }
    [friend] Friend as { $mark }: { $count }
    [computer] Computer as { $mark }: { $count }
   *[other] { $mark }: { $count }
}

## The status: a headline, and a detail under it

status = { $ended ->
    [yes] { $headline } { $detail }
   *[no] { $headline }. { $detail }
}
turn-of = { $mark }'s turn
your-turn = Your turn
computer-thinks = Computer is thinking
computer-not-ready = Computer is not ready
mark-wins = { $mark } wins!
you-win = You win!
first-win = First win against { player-name }
computer-wins = Computer wins!
friends-turn = Your friend's turn
friend-wins = Your friend wins!
tie = It's a tie!
review-shows-why = Review shows why.
moves-left = { $count ->
    [one] { $count } move left before a tie.
   *[other] { $count } moves left before a tie.
}
play-on-board = Play on the { board-name } board.
play-on-any-board = Play on any open board.
pick-square = Now pick a square on the { board-name } board.
tap-again = Tap it again to play there.
refused-wait = Wait for the computer's move.
refused-friend = Wait for your friend's move.
refused-watching = You are watching. Only the two players can move.
refused-taken = That square is taken.
refused-fading = That mark is still there. It vanishes after its side's next move.
refused-board = That board is not in play.
refused-over = This round is over.
refused-solved = There is nothing more to find here.
play-computer = Play the computer
try-level = Try { player-name }
try-game = Try { game-name }
fix-mistake = Fix your mistake

## Live play

invite = Invite
invite-a-friend = Invite a friend
opening-room = Opening a room...
send-this-link = Send this link, or let your friend scan the code. It lasts for all your rounds.
link-is-local = This link works only on this computer. To invite another, use the server's network address.
qr-code = The link as a QR code
show-qr-code = Show as a QR code
qr-code-needs-server = A QR code needs a page to lead to. Name a server that has the game.
as-typed = { $text }
server = Server
change-server = Change server
name-a-server = Live play needs a server, which "tic-tac-toe serve" starts. Type or paste its address.
bad-server = That is not a server's address. One is like https://example.org or 192.168.1.5:8080.
paste = Paste
paste-link = Paste a game or link

connecting = Connecting
waiting-for-friend = Waiting for your friend
room-closed = Not connected
you-are = You are { $mark }.
watching = { $resigned ->
    [none] You are watching.
   *[other] { $resigned } resigned. You are watching.
}
take-seat = Play as O
friend-away = Your friend is away. The round waits.
friend-is-away = Your friend is away.
friend-declined = Your friend declined.
friend-left = Your friend has left. They can come back.
asks-take-back = Your friend asks to take a move back.
asked-take-back = You asked to take your move back.
asks-next-round = { $another ->
    [yes] Your friend wants to play { game-name }.
   *[no] Your friend wants to play again.
}
asked-next-round = { $another ->
    [yes] You asked your friend to play { game-name }.
   *[no] You asked your friend to play again.
}
next-round-is = The next round is { game-name }.
play-game = Play { game-name }
resigned = { $you ->
    [yes] You resigned.
   *[no] Your friend resigned.
}
accept = Accept
decline = Decline
withdraw = Withdraw the request
already-asked = You have already asked. Your friend has yet to answer.
resign = Resign
resign-question = Resign this round?
resign-warning = Your friend wins it. You can then play again.
leave-room-question = Leave this room?
leave-room-warning = The clock runs on while you are away. If your time runs out, you lose the round.
leave = Leave

connection-lost = The connection is lost. Trying again...
awaits-server = Not yet: the server has still to answer.
request-not-sent = No connection. Your request is sent when it is back.
move-not-sent = No connection. Your move is sent when it is back.
seat-not-saved = Not saving: if you reload or close this, you lose your seat.
server-unreachable = The server cannot be reached. Trying again...
too-many-connections = The server has too many connections from your network. Trying again...
moves-coming-back = The server lost the last moves. They come back when your friend connects.
tls-untrusted = This computer does not trust the server's certificate.
tls-expired = The server's certificate is out of date, or this computer's clock is wrong.
tls-wrong-name = The server's certificate is for another address.
tls-failed = The server offers no secure connection. Check its address.
tls-not-built = This copy of the game was built without HTTPS.
room-gone = This room is gone. A room lasts 30 days from its last move.
server-too-new = The server is too new for this version of the game. Update it, or reload the page.
too-many-rooms = Too many rooms were opened from your network. Try again later.
too-many-watchers = This room is full.
room-elsewhere = This room is on another server. Open its link to go there.
link-bad-code = That link cannot be opened: its code is cut short or mistyped. Ask for it again.
link-no-server = That link cannot be opened: live play needs a server, and there is none here.

## Characters

creature-name = { $creature ->
   *[chick] Chick
    [frog] Frog
    [rabbit] Rabbit
    [octopus] Octopus
    [fox] Fox
    [robot] Robot
    [owl] Owl
    [dragon] Dragon
    [cat] Cat
    [bear] Bear
    [mouse] Mouse
    [penguin] Penguin
    [elephant] Elephant
    [crab] Crab
    [lion] Lion
    [bee] Bee
}
colour-name = { $colour ->
   *[yellow] Yellow
    [green] Green
    [pink] Pink
    [purple] Purple
    [orange] Orange
    [blue] Blue
    [brown] Brown
    [red] Red
    [grey] Grey
    [magenta] Magenta
    [white] White
    [black] Black
    [indigo] Indigo
    [turquoise] Turquoise
    [gold] Golden
    [lime] Lime
}
character-name = { colour-name } { creature-name }
your-character = Your character
creature = Creature
colour = Colour
done = Done

## My rooms

my-rooms = My rooms
more-rooms = More rooms: { $count }
rooms-wait = Rooms that wait for you: { $count }
rooms-limit = The game follows only your latest rooms, up to { $limit } on a server.
room-is-empty = Nobody yet
room-invited = Invitation open
room-friends-turn = Friend's turn
room-asks-take-back = Asks to undo
room-asks-rematch = Asks to play again
room-asks-other-game = Proposes a game
room-clock-runs = Your clock runs
room-asked-take-back = You asked to undo
room-asked-rematch = You want a rematch
room-asked-other-game = You proposed this
room-won = You won
room-lost = You lost
room-won-on-time = You won on time
room-lost-on-time = You lost on time
room-declined = Declined
room-unsent = Not sent yet
room-expired = Expired
room-seat-lost = Seat was taken
room-not-followed = Not followed
room-score = { $wins } : { $losses }
room-spoken = { $first }. { $second }. { game-name }. { recent-form }.
room-calls = { $first }: { $second }.
call-your-turn = { $first } is waiting for your move.
call-clock-runs = Your clock is running against { $first }.
call-friends-turn = It is { $first }'s turn.
call-other-game = { $first } wants to play { game-name }.
call-resigned = { $first } resigned.
call-result = { $second } against { $first }.
friend-joined = { character-name } has joined.
go-there = Go there
forget = Forget
room-forget = { forget }: { room-spoken }
forget-question = Forget this room?
forget-warning = This device gives up its seat for good. The rounds stay in History.
forget-resigns = You resign the round, and { $first } wins it.
forget-cannot-resign = There is no connection, so you cannot resign, and { $first } will go on waiting.
notify-me = Notify me
notifying = Notifications on
not-notifying = Notifications off
notifications-blocked = Notifications are blocked. Allow them in the browser's settings for this site.
notifications-unavailable = Notifications cannot be shown here. The title still tells you.
notifications-on = You are told here of your rooms, while the game is open.

## A room's links

room-link = Room link
send-watch-link = Whoever opens this link can watch, and cannot play.
invite-again = Invite again
other-device = Continue on another device
other-device-title = Another device
seat-link-is-private = This link is for you alone: whoever opens it plays as you. This device keeps the seat too.
seat-link-not-copied = The clipboard cannot be used. Scan the code, or type the link.
seat-link-is-old = That link no longer opens a seat. Get a new one where you play.
seat-already-held = This device already has a seat in this room, and keeps it.
seat-was-taken = Somebody took your seat while you were away, before your first move.
own-room = My own room?
own-room-how = To bring your seat here, go to this room on the device where you play. Tap "{ room-link }", then "{ other-device }", and open that link here.
watching-own-room = You are watching. Your own room? Choose "{ other-device }" where you play.

## The clock

clock = Clock
no-clock = No clock
clock-name = { $minutes }+{ $seconds }
clock-rule = Clock: { $minutes } min each, plus { $seconds }s a move.
clocks-spoken = Time left: X { $first }, O { $second }
clock-is-low = Your last ten seconds!
you-ran-out = You ran out of time.
friend-ran-out = Your friend ran out of time.
mark-ran-out = { $mark } ran out of time.

## A party

party = Party
party-code = Party code
party-code-is = { party-code }: { $text }
party-how-to-join = Scan the picture, or open { $text } and choose "{ party-code }" in the menu.
party-summary = { game-name }, { $count } min, { clock-name }
party-guests = Guests: { $count }
party-needs-two = It takes two guests to start.
party-wait-for-start = The host will start soon.
party-scoring = A win is 2 points, and a tie 1.
party-options = Options
party-length = Minutes of play
party-clock = Each side's clock: minutes + seconds a move
party-play-too = Play too
party-stop-playing = Stop playing
party-close-door = Lock
party-open-door = Unlock
party-start = Start
party-end = End now
party-end-warning = Rounds that are under way give no points.
party-again-warning = The guests stay, and their points go. Save the standings first if you need them.
party-save = Save as CSV
party-remove = Remove
party-remove-warning = This guest leaves, and loses their points. "{ party-close-door }" keeps them from joining again.
party-leave-warning = The party goes on without you. For today, "{ party }" brings you back as its host.
party-resign-warning = You lose this round, and keep your points.
party-finish-first = Finish this round first, or resign it.
party-left-today = You left a party today. Your place there is kept.
party-go-back = Go back
party-new = New party
party-standing = Place { $number }, { party-points }
party-earned = You get { party-points }.
party-opponent = Opponent: { character-name }.
party-versus = { $first } against { $second }.
party-turn-of = { $first }'s turn
party-winner = { $first } wins!
party-shared-win = First place is shared!
party-time-left = Time left: { $first }
party-pairing = Finding an opponent
party-paused = Paused
party-back = I'm back
party-last-rounds = The last rounds
party-over = The party is over
party-door-closed = The party is locked: nobody new can join.
party-gone = No party has that code. Check it, or ask the host.
party-bad-code = A party's code has 6 letters and digits. Check it, or the link.
party-full = This party is full. The limit is { $limit }.
party-removed = The host has removed you from the party.
party-too-many-guesses = Too many wrong codes came from your network. Wait a little, or use the link.
party-other-version = This server and this game cannot hold a party together. One of them needs an update.
party-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}

## The buttons under the board

undo = Undo
hint = Hint
new-round = New round
review = Review
play-again = Play again
back = Back
previous-move = Previous move
next-move = Next move
try-again = Try again from here
try-again-short = Try again
next-mistake = Next mistake
next-mistake-short = Mistake
show-me = Show me
back-to-round = Back to the round
back-to-round-short = Round
follow-best-line = Follow the best line
follow-best-line-short = Best line
play-on-against = Play on against

## The board, for screen readers

board = Board
square = { $board ->
    [none] Row { $row }, column { $column }
   *[other] { board-title }, row { $row }, column { $column }
}: { $mark ->
    [none] empty
   *[other] { $mark }
}{ $vanishing ->
    [yes] , vanishes next
   *[no] {""}
}{ $hinted ->
    [yes] , hint
   *[no] {""}
}{ $verdict ->
    [none] {""}
   *[other] , { verdict } for { $turn }
}{ $played ->
    [yes] , played
   *[no] {""}
}{ $better ->
    [yes] , better
   *[no] {""}
}
square-worth = { $first }, { $second }
small-board = { board-title }: { $mark ->
    [none] { $playable ->
        [yes] in play
       *[no] not in play
    }
   *[other] won by { $mark }
}
sends-to = { $board ->
    [none] Lets { $mark } play on any open board.
   *[other] Sends { $mark } to the { board-name } board.
}
board-is-empty = The board is empty.
last-move-is = The last move is now { coordinates }.
played = { $mark } played { coordinates }.
played-and-won-board = { played } That won the board.
played-and-vanished = { played } Its mark at row { $gone_row }, column { $gone_column } vanished.

## The coach

# A reason is one of the words of `analyze --json`. $opponent is the other side's mark.
looking-for-hint = Looking for a good move...
hint-move = Play { place }: { because }.{ also-wins }
answer = { $mark } plays { place }: { because }.{ also-wins }
would-answer = { $mark } would play { place }: { because }.{ also-wins }
also-wins = { $wins ->
    [yes] {" "}The win is forced.
   *[no] {""}
}
because = { $reason ->
    [wins] it wins
    [blocks] it blocks a line
    [forks] it makes two threats at once
    [uses-vanishing] { $opponent }'s oldest mark vanishes, and leaves the line open
    [forces-win] it forces a win within { $count } moves
    [stops-fork] it stops a fork, two threats at once
    [keeps-tie] it keeps the tie
    [holds-out] nothing saves the game, and this holds out longest
    [lost] nothing saves the game against best play
    [only-move] it is the only move
    [wins-board] { $stake ->
        [own-line] it wins that board, and threatens a line of boards
        [their-line] it wins that board, and blocks a line of boards
       *[none] it wins that board
    }
    [blocks-board] { $stake ->
        [their-line] it blocks a line on a board that would win { $opponent } the game
       *[none] it blocks { $opponent }'s line on that board
    }
    [threatens-board] { $stake ->
        [own-line] it threatens that board, and with it the game
       *[none] it threatens to win that board
    }
    [gives-up-board] it gives up a board, to get another or a free choice
    [only-safe] every other move gives away a board or a free choice
    [sends-into-trap] { $opponent } must then give away a board or a free choice
    [sends-safely] it sends { $opponent } where there is no board to win
    [sends-harmlessly] it sends { $opponent } where there is nothing to win, block or threaten
   *[looks-best] it looks best, with a chance of about { $percent }%
}

# $who is you, computer, friend, or person where a side has only its $mark.
side-name = { $who ->
    [you] you
    [computer] the computer
    [friend] your friend
   *[person] { $mark }
}
side-title = { $who ->
    [you] You
    [computer] The computer
    [friend] Your friend
   *[person] { $mark }
}
verdict = { $verdict ->
    [wins] wins
    [ties] ties
    [loses] loses
   *[estimate] about { $percent }%
}
# It must fit in a square. $count is how many moves the winner needs.
worth = { $verdict ->
    [wins] wins in { $count }
    [ties] ties
    [loses] loses in { $count }
   *[estimate] { $chance }%
}
# The switch that shows each move's worth.
numbers = Numbers
best-line-is = Best line: { $text }
moves = Moves
no-moves-yet = Tap a square to try a move.
listed-move = Move { $number }: { $mark }, { coordinates }{ $mistake ->
    [yes] , a mistake
   *[no] {""}
}{ $variation ->
    [yes] , in a variation
   *[no] {""}
}
no-help-while-live = The coach helps nobody until this live round is over.
mark-played = { $mark } played
better-move = Better
reviewing = Going through the round...
review-step = Move { $number } of { $count }
review-revised = Move { $number }, on a closer look
review-end = End of the round
graph = Chances for { side-name }: { $percent }% at this move, { $lowest }% at worst and { $highest }% at best.
graph-side = { $who ->
    [person] Player { $mark }
   *[other] { side-title }
}

turning-point = Turning point: move { $number }
two-lines =
    { $first }
    { $second }
two-sentences = { $first } { $second }
how-well = { side-title }: { $sound ->
    [one] { $sound } good move
   *[other] { $sound } good moves
}, { $mistakes ->
    [0] no mistakes
    [one] { $mistakes } mistake
   *[other] { $mistakes } mistakes
}.
review-nothing-decisive = No single move looks decisive.
review-nothing-yet = No move has changed the result so far.
review-faultless-tie = A faultless tie: neither side slipped.
review-forced = { side-title } could force a win from the first move, and never let go.
review-sound = Move { $number } { $reason ->
    [wins] won the game
    [blocks] blocked a line
    [forks] made a fork: two threats at once
    [uses-vanishing] threatened a line where { $opponent }'s oldest mark was about to vanish
    [forces-win] kept { side-name } on course to win
    [stops-fork] stopped a fork
    [keeps-tie] kept the tie
    [holds-out] could not save { side-name }, but held out longest
    [lost] could not save { side-name }
    [only-move] was the only move
    [wins-board] won a board
    [blocks-board] blocked { $opponent }'s line on that board
    [threatens-board] threatened to win that board
    [gives-up-board] gave up a board, to get another or a free choice
    [only-safe] was the only one that gave away no board or free choice
    [sends-into-trap] made { $opponent } give away a board or a free choice
    [sends-safely] sent { $opponent } where there was no board to win
    [sends-harmlessly] sent { $opponent } where there was nothing to win, block or threaten
   *[looks-best] looks sound: about { $percent }% for { side-name }
}.{ also-wins }
review-missed-win-in-one = Move { $number } missed a win in one for { side-name }, at { place }.
review-missed-win = Move { $number } missed a win for { side-name }: { remedy }.
review-allowed-fork = Move { $number } allowed a fork, and lost the game: { remedy }.
review-allowed-trick = Move { $number } lost the game to a vanishing mark: { remedy }.
review-lost = Move { $number } lost the game: { remedy }.
review-allowed-forced-win = Move { $number } allowed a forced win: { remedy }.
review-allowed-win-in-one = Move { $number } allowed a win in one: { place } loses too, but later.
review-settled = Move { $number } settled for a tie: { remedy }.
review-gave-board = Move { $number } gave away a board: { remedy }.
review-missed-board = Move { $number } passed up a board: { remedy }.
review-gave-choice = Move { $number } gave away a free choice: { remedy }.
review-costly = Move { $number } left { side-name } about { $percent }%: { remedy }.
remedy = { $better ->
    [blocks] { place } had to be blocked
    [forks] { place } would have made a fork
    [only] { after-opening }only { place } { wins-or-holds }
    [two] { after-opening }only { place } or the { other-square-name } { wins-or-holds }
    [kind] { after-opening }only { kind-name } { wins-or-holds }
    [unproven] { place } looks better
   *[some] { after-opening }{ place } { wins-or-holds }
}
after-opening = { $opening ->
    [centre] after the centre,{" "}
    [corner] after a corner,{" "}
    [side] after a side,{" "}
   *[none] {""}
}
kind-name = { $kind ->
   *[centre] the centre
    [corner] a corner
    [side] a side
}
wins-or-holds = { $wins ->
    [yes] would have won
   *[no] would have held
}
# What the opponent gets from a mistake in Ultimate. Each follows one of the comments above.
then-game = { $count ->
    [1] As played, { $opponent } wins at once.
   *[other] As played, { $opponent } wins within { $count } moves.
}
then-board = As played, { $opponent } wins the { board-name } board.
then-later-board = As played, { $opponent } can go on to win the { board-name } board.
then-tie = As played, { $opponent } is sure of a tie.
then-choice = As played, { $opponent } may play on any board.
then-threat = As played, { $opponent } threatens the { board-name } board.
then-reply = As played, { $opponent } gets { place }.

showing = { $missed ->
    [yes] The win that was missed
   *[no] What that move allows
}
trying = { $verdict ->
    [none] Trying a move
    [estimate] About { $percent }% for { side-name }
   *[other] That { verdict } for { side-name }
}

## Puzzles

puzzles = Puzzles
daily-puzzle = Daily puzzle
own-mistakes = Your mistakes
this-position = This position
recent-days = Puzzles of the last days
course = The course
streak = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
daily-spoken = { $solved ->
    [yes] Solved today.
   *[no] Not solved today.
} Streak: { streak }.
lesson-name = { $lesson ->
   *[take-the-win] Take the win
    [block] Block
    [fork] Fork
    [stop-a-fork] Stop a fork
    [vanishing-mark] Vanishing mark
    [send-well] Send well
    [give-up-a-board] Give up a board
    [win-by-force] Win by force
}
lesson-idea = { $lesson ->
   *[take-the-win] Complete your line before you think of theirs.
    [block] They have two in a row. Get in the way.
    [fork] Make two threats at once. Only one can be blocked.
    [stop-a-fork] They are about to make two threats at once. Do not let them.
    [vanishing-mark] A faded mark goes with its side's next move, and blocks nothing then.
    [send-well] Look at the board that each square would send them to.
    [give-up-a-board] Let them take a board, and see where that sends you.
    [win-by-force] Find the move that leaves them no good answer.
}
so-many-of = { $number } of { $count }
lesson-progress = { $number } of { $count } solved.
puzzle-goal = { $goal ->
   *[win] Win as { $mark }
    [save] Save the game as { $mark }
    [estimate] Find what looks best for { $mark }
}
puzzle-of-day = Daily puzzle: { round-day }
day-spoken = { puzzle-of-day }. { $solved ->
    [yes] Solved.
   *[no] Not solved.
}
daily-caption = { title } ({ game-name }). { puzzle-of-day }. Solved. { my-streak }
puzzle-source = { $source ->
    [course] { lesson-name }, { so-many-of }
    [daily] Daily puzzle
    [other-day] { puzzle-of-day }
    [own] From your round, turned or mirrored
    [last-round] From your last round
   *[shared] A puzzle to share
}
puzzle-spoken = { puzzle-goal }. { puzzle-source }.
looking-for-puzzle = Looking for a puzzle...
skip = Skip
next-puzzle = Next
puzzle-right = { $goal ->
   *[win] Good. Keep going.
    [save] Good. Stay safe.
}
puzzle-wrong = Not that one
puzzle-only-ties = That ends in a tie, and there is a win.
puzzle-unproven = That may work, but cannot be proven. Find a surer move.
puzzle-other-idea = That works too, but is not this lesson.
puzzle-is-estimate = This is an estimate: one or two moves look clearly better than the rest.
solved = Solved
streak-is = Your puzzle streak is { streak }.
my-streak = My streak: { streak }.
comes-back = This one will come back on another day.
todays-is-waiting = That was an earlier day's. { next-puzzle } opens today's.
no-puzzle-over = That is no puzzle: the round is over.
no-puzzle-nothing = That is no puzzle: every move has the same result, so there is nothing to find.
no-puzzle-unproven = That is no puzzle: it cannot be proven which moves win or save the game, and none stands out.
no-mistakes-left = None of your mistakes is waiting. New ones come from the rounds that you finish.

## Sheets

close = Close
share = Share
choose-game = Choose a game
choose-opponent = Who do you play?
level-rung = { $beaten ->
    [yes] Level { $number }. You have beaten it.
   *[no] Level { $number }.
}
two-players = Two players here
your-side = You play
side = Play as { $mark }
seating = Seats
side-by-side = Side by side
face-to-face = Face to face

language = Language
settings = Settings
sound = Sound
on = On
off = Off
theme = Theme
follow-system = System
theme-light = Light
theme-dark = Dark
theme-high-contrast = High contrast
motion = Motion
motion-full = Full
motion-reduced = Reduced
first-move = First move
mark = { $mark }
alternate = Alternate

reset-scores = Reset scores
reset-scores-question = Reset the scores?
reset-scores-warning = Every score, against every opponent and in every game, goes back to 0. The rounds stay in History.
reset = Reset
erase-round-question = Erase this round?
erase-round-warning = It goes from History for good. The scores stay, and so do puzzles made from your mistakes.
erase-history = Erase all
erase-history-question = Erase the whole history?
erase-history-warning = Every round goes for good, unfinished ones too. The scores stay, and so do puzzles made from your mistakes.
erase = Erase
cancel = Cancel

## The rules

how-to-play = How to play { game-name }
got-it = Got it
watch-again = { $rule } Watch again.
rule-take-turns = Take turns to mark a square.
rule-three-in-a-row = Three in a row wins: across, down or diagonally.
rule-full-board = A full board with no line is a tie.
rule-three-marks = You keep only three marks. The oldest fades, then vanishes.
rule-vanished-mark = A mark that vanishes cannot finish a line.
rule-sixty-moves = Three in a row wins. After 60 moves it is a tie.
rule-sends = The square you play sends the other side to the matching board.
rule-small-board = Three in a row wins a board. Sent to a closed one, play anywhere.
rule-three-boards = Three boards in a row win the round.

keys = Keys
keys-digits = 1 to 9 play a square, or pick a board.
keys-arrows = Arrows move, or step through a review.
keys-press = Enter or Space plays or presses.
keys-tab = Tab goes to the next control, and Esc goes back.
keys-round = N starts a new round. U or Ctrl+Z undoes.
keys-coach = H gives a hint or the numbers, R reviews and M mutes.

## History

history = History
export = Export
import = Import
history-is-empty = Every round that you play is kept here.
history-has-none-of = No rounds of { game-name } yet.
all-games = All
recent-results = Recent results
short-rounds = Short unfinished rounds: { $count }
recent-form = { $player ->
    [person] X won { $wins }, tied { $ties }, O won { $losses }
   *[other] Won { $wins }, tied { $ties }, lost { $losses }
}
recent-form-spoken = { player-name }, last { $count ->
    [one] round
   *[other] { $count } rounds
}. { recent-form }.
round-result = { $finish ->
    [none] Unfinished
    [tie] Tie
   *[other] { $player ->
        [person] { $mark } won
       *[other] { $resigned ->
            [yes] { $finish ->
                [win] Friend resigned
               *[loss] You resigned
            }
            [time] { $finish ->
                [win] Won on time
               *[loss] Lost on time
            }
           *[no] { $finish ->
                [win] You won
               *[loss] You lost
            }
        }
    }
}
round-players = { game-name }, { $player ->
    [person] two players
    [online] against a friend online
   *[other] against { player-name }
}
round-day = { $ago ->
    [0] Today
    [1] Yesterday
   *[other] { $day } { month-name }{ $year ->
        [none] {""}
       *[other] {" "}{ $year }
    }
}
round-spoken = { round-result }. { round-players }. { round-day }.
round-erase = Erase: { round-spoken }
round-rejoin = Go to its room: { round-spoken }
round-damaged = This round is damaged.
month-name = { $month ->
   *[1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
    [12] Dec
}

## Notices

sound-switched = { $on ->
    [yes] Sound is on.
   *[no] Sound is off.
}
round-kept = The last round is kept in History.
round-kept-for-undo = Your round is kept. { undo } brings it back.
scores-reset = The scores are reset.
link-shared = Link shared.
link-copied = Link copied.
game-copied = Copied. A friend can paste it into their window.
no-clipboard = The clipboard cannot be used, so the link is printed in the terminal.

bad-link = That cannot be opened
link-too-long = { bad-link }: the text is longer than 4 KiB.
link-has-no-game = { bad-link }: it holds no game, such as #classic/5-1-9.
link-unknown-game = { bad-link }: "{ $text }" is not classic, vanishing or ultimate.
link-not-a-square = { bad-link }: move { $number }: "{ $text }" is not a square from 1 to 9.
link-not-two-digits = { bad-link }: move { $number }: "{ $text }" is not two digits from 1 to 9, board then square, such as 55.
link-misnumbered = { bad-link }: move { $number }: the numbers do not count the moves. Write 1. 5 1 2. 9 3.
link-is-a-position = That is a position without its moves. Give the moves in order, such as 5 1 9 or 55 51.
link-past-the-end = { bad-link }: move { $number }: the game is already over.
link-square-taken = { bad-link }: move { $number }: square { $text } is already taken.
link-wrong-board = { bad-link }: move { $number }: the move must be on board { $digit }.
link-board-closed = { bad-link }: move { $number }: board { $digit } is closed.

storage-damaged = Part of what was saved is damaged. It is left as it is, and the rest is here.
storage-newer = A newer version saved some rounds. They are safe, but are not shown here.
storage-full = Not saving: the storage is full.
storage-blocked = Not saving: the storage is blocked or read-only. You can play on.
storage-unusable = Not saving: the storage cannot be used. You can play on.
storage-until-quit = Safari forgets these rounds when it quits. Export keeps them.
storage-separate = Played in Safari before? Export there, and Import here.
network-name = Computer player
download-under-way = { $name }: downloading...
download-stalled = { $name }: the download has stalled. Check your connection.
download-failed = { $name }: the download failed. Check your connection.
download-missing = { $name }: the site did not send the file. Try again later.
download-outdated = { $name }: a new version of the game is out. Reload to get it.
language-has-no-typeface = This computer has no typeface for { $name }. Install one, such as Noto Sans.

exported = Exported. The file is with your downloads.
exported-to-home = Exported. The file is in your home folder.
not-exported = The file could not be written.
no-file-chosen = No file was chosen. If no dialog opened, install zenity.
imported = { $count ->
    [0] Imported. There were no new rounds.
    [one] Imported { $count } round.
   *[other] Imported { $count } rounds.
}{ $damaged ->
    [0] {""}
    [one] {" "}One damaged line was left out.
   *[other] {" "}{ $damaged } damaged lines were left out.
}{ $cut ->
    [yes] {" "}The file was cut short, so some of it is missing.
   *[no] {""}
}{ $reset ->
    [yes] {" "}Its points that were reset here stay reset.
   *[no] {""}
}
import-too-large = That file is over { $limit } MiB, so nothing was imported.
import-not-a-journal = That file was not made by Export, so nothing was imported.
import-not-utf-8 = That file is UTF-16 text, so nothing was imported. Save it as UTF-8.
import-reformatted = That file was reformatted after Export, so nothing was imported. It needs one entry a line.
import-newer = That file is from a newer version, so nothing was imported.
import-unreadable = That file cannot be read, so nothing was imported.

## The web page, before the game has started or after it has stopped. These take no arguments.

page-title = { title }
page-your-turn = Your turn - { title }
page-news = News - { title }
page-loading = Loading the game
page-still-loading = One moment: the game is still loading.
page-stalled = The download has stalled. Check your connection.
page-old = This browser is too old for the game. It needs Chrome or Edge 96, Firefox 98, Safari 16.4, or later.
page-old-ios = The game needs iOS or iPadOS 16.4 or later. Update this device in Settings: another browser will not help.
page-old-android = This browser is too old for the game. Open it in Chrome 96 or Firefox 98, or later, from your app store.
page-wasm = This game needs WebAssembly, which is turned off here. Allow it in the browser's security settings, or try another browser.
page-wasm-ios = This game needs WebAssembly, which Lockdown Mode turns off. You can exclude this site from that mode.
page-webgl = This game needs WebGL2, which this browser lacks or has turned off. Turn on hardware acceleration, or try another browser.
page-download = The game could not be downloaded. Check your connection.
page-context = The browser took the game's graphics away. Reload to play on.
page-crash = Sorry, the game has stopped. Reload to play on.
page-try-again = Try again
page-reload = Reload
page-copy = Copy this link:
page-paste = Paste a game or a link:
page-open = Open
page-party-code = Type the party's code:
page-join = Join
page-close = { close }

## Only in English

terminal-rules = { $game ->
   *[vanishing]
        Three in a row wins, but you keep only three marks.
        When you place a fourth, your oldest (in lower case) vanishes before lines are checked.
        After 60 moves it is a tie.
        The opener can force a win: can you find how?
    [ultimate]
        Win a small board with three in a row, and the game with three boards in a row.
        The square you play sends your opponent to the matching board.
        If that board is won or full, they may play on any open one.
        No move left is a tie.
}
