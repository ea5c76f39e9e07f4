# Brazilian Portuguese. Model-written; en.ftl explains the arguments.

## Names that other messages use

title = Jogo da velha
game-name = { $game ->
   *[classic] Clássico
    [vanishing] Fantasma
    [ultimate] Supremo
}
player-name = { $player ->
   *[person] Dois jogadores
    [online] Amigo online
    [easy] Fácil
    [novice] Novato
    [medium] Médio
    [keen] Atento
    [sharp] Astuto
    [hard] Difícil
    [master] Mestre
    [expert] Expert
}
# Squares, and so places, are adverbs: they take no article or preposition.
square-name = { $square ->
    [top-left] em cima à esquerda
    [top-middle] em cima no meio
    [top-right] em cima à direita
    [middle-left] no meio à esquerda
   *[centre] no centro
    [middle-right] no meio à direita
    [bottom-left] embaixo à esquerda
    [bottom-middle] embaixo no meio
    [bottom-right] embaixo à direita
}
other-square-name = { $other ->
    [top-left] em cima à esquerda
    [top-middle] em cima no meio
    [top-right] em cima à direita
    [middle-left] no meio à esquerda
   *[centre] no centro
    [middle-right] no meio à direita
    [bottom-left] embaixo à esquerda
    [bottom-middle] embaixo no meio
    [bottom-right] embaixo à direita
}
board-name = { $board ->
    [top-left] superior esquerdo
    [top-middle] superior central
    [top-right] superior direito
    [middle-left] central esquerdo
   *[centre] central
    [middle-right] central direito
    [bottom-left] inferior esquerdo
    [bottom-middle] inferior central
    [bottom-right] inferior direito
}
board-title = Tabuleiro { board-name }
place = { $board ->
    [none] { square-name }
   *[other] { square-name } no tabuleiro { board-name }
}
coordinates = { $board ->
    [none] linha { $row }, coluna { $column }
   *[other] tabuleiro { board-name }, linha { $row }, coluna { $column }
}
pt-at-coordinates = { $board ->
    [none] na { coordinates }
   *[other] no { coordinates }
}

## The header and the scoreboard

menu = Menu
game-picker = Jogo: { game-name }
rules = Regras
score = Placar
you = Você
chip-name = { $who ->
    [you] Você ({ $mark })
    [friend] Amigo ({ $mark })
   *[other] Jogador { $mark }
}
opponent-picker = Rival: { player-name }
count = { $count }
ties = Empates
not-scored = Não pontua
round-not-scored = Esta partida não vale ponto.
ties-spoken = Empates: { $count }
wins-spoken = { $who ->
    [you] Você com { $mark }: { $count }
    [friend] Amigo com { $mark }: { $count }
    [computer] Computador com { $mark }: { $count }
   *[other] { $mark }: { $count }
}

## The status: a headline, and a detail under it

status = { $ended ->
    [yes] { $headline } { $detail }
   *[no] { $headline }. { $detail }
}
turn-of = Vez de { $mark }
your-turn = Sua vez
computer-thinks = Computador pensando
computer-not-ready = Computador indisponível
mark-wins = { $mark } venceu!
you-win = Você venceu!
first-win = Primeira vitória: { player-name }
computer-wins = Computador venceu!
friends-turn = Vez do seu amigo
friend-wins = Seu amigo venceu!
tie = Deu velha!
review-shows-why = Revise e veja por quê.
moves-left = { $count ->
    [one] Falta { $count } lance para o empate.
    [many] Faltam { $count } de lances para o empate.
   *[other] Faltam { $count } lances para o empate.
}
play-on-board = Jogue no tabuleiro { board-name }.
play-on-any-board = Escolha um tabuleiro aberto.
pick-square = Escolha uma casa no tabuleiro { board-name }.
tap-again = Toque de novo para jogar aí.
refused-wait = Espere o computador jogar.
refused-friend = Espere seu amigo jogar.
refused-watching = Você está assistindo. Só os dois jogadores podem jogar.
refused-taken = Essa casa está ocupada.
refused-fading = Essa marca ainda está aí. Ela some após o próximo lance do dono.
refused-board = Esse tabuleiro não está em jogo.
refused-over = Esta partida acabou.
refused-solved = Não há mais nada para achar aqui.
play-computer = Contra o computador
try-level = Tentar { player-name }
try-game = Tentar { game-name }
fix-mistake = Corrija seu erro

## Live play

invite = Convidar
invite-a-friend = Convide um amigo
opening-room = Abrindo uma sala...
send-this-link = Envie este link ou peça ao seu amigo para ler o código. Ele vale para todas as partidas.
link-is-local = Este link só funciona neste computador. Para convidar outro, use o endereço de rede do servidor.
qr-code = O link como QR code
show-qr-code = Mostrar como QR code
qr-code-needs-server = Um QR code precisa de uma página de destino. Informe um servidor que tenha o jogo.
as-typed = { $text }
server = Servidor
change-server = Trocar servidor
name-a-server = Jogar online exige um servidor, iniciado com "tic-tac-toe serve". Digite ou cole o endereço dele.
bad-server = Isso não é um endereço de servidor. Exemplos: https://example.org ou 192.168.1.5:8080.
paste = Colar
paste-link = Colar partida ou link

connecting = Conectando
waiting-for-friend = Esperando seu amigo
room-closed = Sem conexão
you-are = Você é o { $mark }.
watching = { $resigned ->
    [none] Você está assistindo.
   *[other] { $resigned } desistiu. Você está assistindo.
}
take-seat = Jogar com O
friend-away = Seu amigo está ausente. A partida espera.
friend-is-away = Seu amigo está ausente.
friend-declined = Seu amigo recusou.
friend-left = Seu amigo saiu. Ele pode voltar.
asks-take-back = Seu amigo pede para desfazer um lance.
asked-take-back = Você pediu para desfazer seu lance.
asks-next-round = { $another ->
    [yes] Seu amigo quer jogar o { game-name }.
   *[no] Seu amigo quer jogar de novo.
}
asked-next-round = { $another ->
    [yes] Você chamou seu amigo para jogar o { game-name }.
   *[no] Você chamou seu amigo para jogar de novo.
}
next-round-is = Próxima partida: { game-name }.
play-game = { game-name }
resigned = { $you ->
    [yes] Você desistiu.
   *[no] Seu amigo desistiu.
}
accept = Aceitar
decline = Recusar
withdraw = Retirar o pedido
already-asked = Você já pediu. Seu amigo ainda não respondeu.
resign = Desistir
resign-question = Desistir da partida?
resign-warning = Seu amigo vence. Depois vocês podem jogar de novo.
leave-room-question = Sair desta sala?
leave-room-warning = O relógio continua correndo na sua ausência. Se o seu tempo acabar, você perde a partida.
leave = Sair

connection-lost = A conexão caiu. Tentando de novo...
awaits-server = Ainda não: falta a resposta do servidor.
request-not-sent = Sem conexão. Seu pedido será enviado quando ela voltar.
move-not-sent = Sem conexão. Seu lance será enviado quando ela voltar.
seat-not-saved = Sem salvar: se recarregar ou fechar, você perde seu lugar.
server-unreachable = O servidor não responde. Tentando de novo...
too-many-connections = O servidor tem conexões demais da sua rede. Tentando de novo...
moves-coming-back = O servidor perdeu os últimos lances. Eles voltam quando seu amigo se conectar.
tls-untrusted = Este computador não confia no certificado do servidor.
tls-expired = O certificado do servidor venceu, ou o relógio deste computador está errado.
tls-wrong-name = O certificado do servidor é de outro endereço.
tls-failed = O servidor não oferece conexão segura. Confira o endereço.
tls-not-built = Esta cópia do jogo foi compilada sem HTTPS.
room-gone = Esta sala não existe mais. Uma sala dura 30 dias após o último lance.
server-too-new = O servidor é novo demais para esta versão do jogo. Atualize o jogo ou recarregue a página.
too-many-rooms = Sua rede abriu salas demais. Tente de novo mais tarde.
too-many-watchers = Esta sala está cheia.
room-elsewhere = Esta sala fica em outro servidor. Abra o link dela para entrar.
link-bad-code = Não dá para abrir o link: o código está incompleto ou errado. Peça o link de novo.
link-no-server = Não dá para abrir o link: jogar online exige um servidor, e aqui não há nenhum.

## Characters

creature-name = { $creature ->
   *[chick] Pintinho
    [frog] Sapo
    [rabbit] Coelho
    [octopus] Polvo
    [fox] Raposa
    [robot] Robô
    [owl] Coruja
    [dragon] Dragão
    [cat] Gato
    [bear] Urso
    [mouse] Ratinho
    [penguin] Pinguim
    [elephant] Elefante
    [crab] Siri
    [lion] Leão
    [bee] Abelha
}
colour-name = { $colour ->
   *[yellow] Amarelo
    [green] Verde
    [pink] Rosa
    [purple] Roxo
    [orange] Laranja
    [blue] Azul
    [brown] Marrom
    [red] Vermelho
    [grey] Cinza
    [magenta] Magenta
    [white] Branco
    [black] Preto
    [indigo] Anil
    [turquoise] Turquesa
    [gold] Dourado
    [lime] Verde-limão
}
pt-colour-m = { $colour ->
   *[yellow] amarelo
    [green] verde
    [pink] rosa
    [purple] roxo
    [orange] laranja
    [blue] azul
    [brown] marrom
    [red] vermelho
    [grey] cinza
    [magenta] magenta
    [white] branco
    [black] preto
    [indigo] anil
    [turquoise] turquesa
    [gold] dourado
    [lime] verde-limão
}
pt-colour-f = { $colour ->
   *[yellow] amarela
    [green] verde
    [pink] rosa
    [purple] roxa
    [orange] laranja
    [blue] azul
    [brown] marrom
    [red] vermelha
    [grey] cinza
    [magenta] magenta
    [white] branca
    [black] preta
    [indigo] anil
    [turquoise] turquesa
    [gold] dourada
    [lime] verde-limão
}
character-name = { creature-name } { $creature ->
    [fox] { pt-colour-f }
    [owl] { pt-colour-f }
    [bee] { pt-colour-f }
   *[other] { pt-colour-m }
}
your-character = Seu personagem
creature = Criatura
colour = Cor
done = Pronto

## My rooms

my-rooms = Minhas salas
more-rooms = Mais salas: { $count }
rooms-wait = Salas à sua espera: { $count }
rooms-limit = O jogo só acompanha suas salas mais recentes, até { $limit } por servidor.
room-is-empty = Ninguém ainda
room-invited = Convite aberto
room-friends-turn = Vez do amigo
room-asks-take-back = Pede para desfazer
room-asks-rematch = Quer jogar outra
room-asks-other-game = Propõe outro jogo
room-clock-runs = Seu relógio corre
room-asked-take-back = Você quer desfazer
room-asked-rematch = Você quer revanche
room-asked-other-game = Sua proposta
room-won = Você venceu
room-lost = Você perdeu
room-won-on-time = Sua vitória (tempo)
room-lost-on-time = Seu tempo acabou
room-declined = Recusou
room-unsent = Ainda não enviado
room-expired = Expirada
room-seat-lost = Lugar ocupado
room-not-followed = Não acompanhada
room-score = { $wins } : { $losses }
room-spoken = { $first }. { $second }. { game-name }. { recent-form }.
room-calls = { $first }: { $second }.
call-your-turn = { $first } espera o seu lance.
call-clock-runs = Seu relógio corre contra { $first }.
call-friends-turn = É a vez de { $first }.
call-other-game = { $first } quer jogar { game-name }.
call-resigned = { $first } desistiu.
call-result = { $second } contra { $first }.
friend-joined = { character-name } entrou na sua sala.
go-there = Ir para lá
forget = Esquecer
room-forget = { forget }: { room-spoken }
forget-question = Esquecer esta sala?
forget-warning = Este aparelho perde o lugar de vez. As partidas ficam no histórico.
forget-resigns = Você desiste da partida, e { $first } vence.
forget-cannot-resign = Sem conexão você não pode desistir, e { $first } continuará esperando.
notify-me = Avisar-me
notifying = Avisos ativados
not-notifying = Avisos desativados
notifications-blocked = As notificações estão bloqueadas. Permita-as para este site no navegador.
notifications-unavailable = Não dá para mostrar notificações aqui. O título continua avisando.
notifications-on = Você verá aqui as novidades das suas salas enquanto o jogo estiver aberto.

## A room's links

room-link = Link da sala
send-watch-link = Quem abrir este link pode assistir, mas não jogar.
invite-again = Convidar de novo
other-device = Continuar em outro aparelho
other-device-title = Outro aparelho
seat-link-is-private = Este link é só para você: quem o abrir joga no seu lugar. Este aparelho também mantém o lugar.
seat-link-not-copied = Não dá para usar a área de transferência. Leia o código ou digite o link.
seat-link-is-old = Esse link não dá mais um lugar. Pegue outro onde você joga.
seat-already-held = Este aparelho já tem um lugar nesta sala, e fica com ele.
seat-was-taken = Alguém ocupou seu lugar na sua ausência, antes do seu primeiro lance.
own-room = A sala é minha?
own-room-how = Para trazer seu lugar, entre nesta sala no aparelho em que você joga. Toque em “{ room-link }”, depois em “{ other-device }”, e abra o link aqui.
watching-own-room = Você está assistindo. A sala é sua? Escolha “{ other-device }” onde você joga.

## The clock

clock = Relógio
no-clock = Sem relógio
clock-name = { $minutes }+{ $seconds }
clock-rule = Relógio: { $minutes } min para cada um, mais { $seconds } s por lance.
clocks-spoken = Tempo restante: X { $first }, O { $second }
clock-is-low = Seus últimos dez segundos!
you-ran-out = Seu tempo acabou.
friend-ran-out = O tempo do seu amigo acabou.
mark-ran-out = O tempo de { $mark } acabou.

## A party

party = Festa
party-code = Código da festa
party-code-is = { party-code }: { $text }
party-how-to-join = Escaneie a imagem, ou abra { $text } e escolha “{ party-code }” no menu.
party-summary = { game-name }, { $count } min, { clock-name }
party-guests = Convidados: { $count }
party-needs-two = São precisos dois convidados para começar.
party-wait-for-start = O anfitrião já vai começar.
party-scoring = Vitória vale 2 pontos, e empate, 1.
party-options = Opções
party-length = Minutos de jogo
party-clock = Relógio de cada um: minutos + segundos por jogada
party-play-too = Jogar
party-stop-playing = Parar de jogar
party-close-door = Trancar
party-open-door = Abrir
party-start = Começar
party-end = Encerrar
party-end-warning = As partidas em andamento não darão pontos.
party-again-warning = Os convidados ficam e os pontos são zerados. Salve antes a classificação, se precisar dela.
party-save = Salvar CSV
party-remove = Remover
party-remove-warning = Este convidado sai e perde os pontos. “{ party-close-door }” impede que ele volte.
party-leave-warning = A festa continua sem você. Hoje, “{ party }” traz você de volta como anfitrião.
party-resign-warning = Você perde esta partida e mantém seus pontos.
party-finish-first = Primeiro termine esta partida ou desista.
party-left-today = Você saiu de uma festa hoje. Seu lugar está guardado.
party-go-back = Voltar
party-new = Nova festa
party-standing = { $number }º lugar, { party-points }
party-earned = Você ganha { party-points }.
party-opponent = Contra: { character-name }.
party-versus = { $first } contra { $second }.
party-turn-of = Vez de { $first }
party-winner = { $first } venceu!
party-shared-win = Empate no primeiro lugar!
party-time-left = Tempo restante: { $first }
party-pairing = Procurando adversário
party-paused = Em pausa
party-back = Voltei
party-last-rounds = As últimas partidas
party-over = A festa acabou
party-door-closed = A festa está trancada: ninguém mais pode entrar.
party-gone = Nenhuma festa tem esse código. Confira ou pergunte ao anfitrião.
party-bad-code = O código tem 6 letras e números. Confira o código ou o link.
party-full = A festa está lotada. O limite é { $limit }.
party-removed = O anfitrião removeu você da festa.
party-too-many-guesses = Vieram códigos errados demais da sua rede. Espere um pouco ou use o link.
party-other-version = Não há festas com este servidor. É preciso atualizar o servidor ou o jogo.
party-points = { $count ->
    [0] { $count } pontos
    [one] { $count } ponto
   *[other] { $count } pontos
}

## The buttons under the board

undo = Desfazer
hint = Dica
new-round = Nova partida
review = Revisar
play-again = Jogar outra
back = Voltar
previous-move = Lance anterior
next-move = Próximo lance
try-again = Tentar de novo daqui
try-again-short = De novo
next-mistake = Próximo erro
next-mistake-short = Erro
show-me = Mostrar
back-to-round = Voltar à partida
back-to-round-short = Partida
follow-best-line = Seguir a melhor variante
follow-best-line-short = Variante
play-on-against = Continuar contra

## The board, for screen readers

board = Tabuleiro
square = { $board ->
    [none] Linha { $row }, coluna { $column }
   *[other] { board-title }, linha { $row }, coluna { $column }
}: { $mark ->
    [none] vazia
   *[other] { $mark }
}{ $vanishing ->
    [yes] , próxima a sumir
   *[no] {""}
}{ $hinted ->
    [yes] , dica
   *[no] {""}
}{ $verdict ->
    [none] {""}
   *[other] , { verdict } para { $turn }
}{ $played ->
    [yes] , lance feito
   *[no] {""}
}{ $better ->
    [yes] , lance melhor
   *[no] {""}
}
square-worth = { $first }, { $second }
small-board = { board-title }: { $mark ->
    [none] { $playable ->
        [yes] em jogo
       *[no] fora de jogo
    }
   *[other] vencido por { $mark }
}
sends-to = { $board ->
    [none] Deixa { $mark } escolher um tabuleiro aberto.
   *[other] Manda { $mark } para o tabuleiro { board-name }.
}
board-is-empty = O tabuleiro está vazio.
last-move-is = Agora o último lance é { pt-at-coordinates }.
played = { $mark } jogou { pt-at-coordinates }.
played-and-won-board = { played } Com isso, ganhou o tabuleiro.
played-and-vanished = { played } A marca dele na linha { $gone_row }, coluna { $gone_column } sumiu.

## The coach

looking-for-hint = Procurando um bom lance...
hint-move = Jogue { place }: { because }.{ also-wins }
answer = { $mark } joga { place }: { because }.{ also-wins }
would-answer = { $mark } jogaria { place }: { because }.{ also-wins }
also-wins = { $wins ->
    [yes] {" "}Vitória forçada.
   *[no] {""}
}
because = { $reason ->
    [wins] isso vence
    [blocks] bloqueia uma linha
    [forks] cria duas ameaças de uma vez
    [uses-vanishing] a marca mais antiga de { $opponent } some e libera a linha
    [forces-win] força a vitória em { $count ->
        [one] { $count } lance
        [many] até { $count } de lances
       *[other] até { $count } lances
    }
    [stops-fork] evita uma ameaça dupla
    [keeps-tie] mantém o empate
    [holds-out] nada salva o jogo, mas isso resiste por mais tempo
    [lost] nada salva o jogo se o rival não errar
    [only-move] é o único lance
    [wins-board] { $stake ->
        [own-line] ganha esse tabuleiro e ameaça uma linha de tabuleiros
        [their-line] ganha esse tabuleiro e bloqueia uma linha de tabuleiros
       *[none] ganha esse tabuleiro
    }
    [blocks-board] { $stake ->
        [their-line] bloqueia uma linha num tabuleiro que daria o jogo a { $opponent }
       *[none] bloqueia a linha de { $opponent } nesse tabuleiro
    }
    [threatens-board] { $stake ->
        [own-line] ameaça ganhar esse tabuleiro e, com ele, o jogo
       *[none] ameaça ganhar esse tabuleiro
    }
    [gives-up-board] cede um tabuleiro em troca de outro ou de escolha livre
    [only-safe] os outros cedem um tabuleiro ou escolha livre
    [sends-into-trap] obriga { $opponent } a ceder um tabuleiro ou escolha livre
    [sends-safely] manda { $opponent } para onde não há tabuleiro a ganhar
    [sends-harmlessly] manda { $opponent } para onde não há o que ganhar, bloquear ou ameaçar
   *[looks-best] parece o melhor, com uns { $percent }%
}

side-name = { $who ->
    [you] você
    [computer] o computador
    [friend] seu amigo
   *[person] { $mark }
}
side-title = { $who ->
    [you] Você
    [computer] O computador
    [friend] Seu amigo
   *[person] { $mark }
}
verdict = { $verdict ->
    [wins] vitória
    [ties] empate
    [loses] derrota
   *[estimate] cerca de { $percent }%
}
worth = { $verdict ->
    [wins] vence em { $count }
    [ties] empata
    [loses] perde em { $count }
   *[estimate] { $chance }%
}
numbers = Números
best-line-is = Melhor variante: { $text }
moves = Lances
no-moves-yet = Toque numa casa para testar um lance.
listed-move = Lance { $number }: { $mark }, { coordinates }{ $mistake ->
    [yes] , um erro
   *[no] {""}
}{ $variation ->
    [yes] , numa variante
   *[no] {""}
}
no-help-while-live = O treinador não ajuda ninguém até esta partida online acabar.
mark-played = { $mark } jogou
better-move = Melhor
reviewing = Revisando a partida...
review-step = Lance { $number } de { $count }
review-revised = Lance { $number }, reavaliado
review-end = Fim da partida
graph = Chances para { side-name }: { $percent }% neste lance, { $lowest }% no pior momento e { $highest }% no melhor.
graph-side = { $who ->
    [person] Jogador { $mark }
   *[other] { side-title }
}

turning-point = Lance decisivo: { $number }
two-lines =
    { $first }
    { $second }
two-sentences = { $first } { $second }
how-well = { side-title }: { $sound ->
    [0] nenhum acerto
    [one] { $sound } acerto
    [many] { $sound } de acertos
   *[other] { $sound } acertos
}, { $mistakes ->
    [0] nenhum erro
    [one] { $mistakes } erro
    [many] { $mistakes } de erros
   *[other] { $mistakes } erros
}.
review-nothing-decisive = Nenhum lance parece decisivo.
review-nothing-yet = Nenhum lance mudou o resultado até aqui.
review-faultless-tie = Um empate perfeito: ninguém errou.
review-forced = { side-title } podia forçar a vitória desde o primeiro lance e não a deixou escapar.
review-sound = O lance { $number } { $reason ->
    [wins] venceu o jogo
    [blocks] bloqueou uma linha
    [forks] criou duas ameaças de uma vez
    [uses-vanishing] ameaçou uma linha em que a marca mais antiga de { $opponent } ia sumir
    [forces-win] manteve { side-name } no rumo da vitória
    [stops-fork] evitou uma ameaça dupla
    [keeps-tie] manteve o empate
    [holds-out] não podia salvar { side-name }, mas era o que mais resistia
    [lost] não podia salvar { side-name }
    [only-move] era o único possível
    [wins-board] ganhou um tabuleiro
    [blocks-board] bloqueou a linha de { $opponent } nesse tabuleiro
    [threatens-board] ameaçou ganhar esse tabuleiro
    [gives-up-board] cedeu um tabuleiro em troca de outro ou de escolha livre
    [only-safe] era o único que não entregava tabuleiro nem escolha livre
    [sends-into-trap] obrigou { $opponent } a ceder um tabuleiro ou escolha livre
    [sends-safely] mandou { $opponent } para onde não havia tabuleiro a ganhar
    [sends-harmlessly] mandou { $opponent } para onde não havia o que ganhar, bloquear ou ameaçar
   *[looks-best] parece bom: uns { $percent }% para { side-name }
}.{ also-wins }
review-missed-win-in-one = No lance { $number }, { side-name } não viu a vitória imediata { place }.
review-missed-win = No lance { $number }, { side-name } não viu a vitória: { remedy }.
review-allowed-fork = O lance { $number } perdeu para uma ameaça dupla: { remedy }.
review-allowed-trick = O lance { $number } perdeu por uma marca que some: { remedy }.
review-lost = O lance { $number } custou o jogo: { remedy }.
review-allowed-forced-win = O lance { $number } deixou forçar a vitória: { remedy }.
review-allowed-win-in-one = O lance { $number } perde na hora: jogar { place } também perde, só que depois.
review-settled = O lance { $number } cedeu o empate: { remedy }.
review-gave-board = O lance { $number } entregou um tabuleiro: { remedy }.
review-missed-board = O lance { $number } deixou passar um tabuleiro: { remedy }.
review-gave-choice = O lance { $number } deu escolha livre ao rival: { remedy }.
review-costly = O lance { $number } deixou { side-name } com uns { $percent }%: { remedy }.
remedy = { $better ->
    [blocks] era preciso bloquear { place }
    [forks] jogar { place } teria criado ameaça dupla
    [only] { after-opening }só jogar { place } { wins-or-holds }
    [two] { after-opening }só jogar { place } ou { other-square-name } { wins-or-holds }
    [kind] { after-opening }só jogar { kind-name } { wins-or-holds }
    [unproven] parece melhor jogar { place }
   *[some] { after-opening }jogar { place } { wins-or-holds }
}
after-opening = { $opening ->
    [centre] após o centro,{" "}
    [corner] após um canto,{" "}
    [side] após uma lateral,{" "}
   *[none] {""}
}
kind-name = { $kind ->
   *[centre] no centro
    [corner] num canto
    [side] numa lateral
}
wins-or-holds = { $wins ->
    [yes] teria vencido
   *[no] teria segurado
}
then-game = { $count ->
    [1] Em vez disso, { $opponent } vence na hora.
   *[other] Em vez disso, { $opponent } vence em até { $count } lances.
}
then-board = Em vez disso, { $opponent } ganha o tabuleiro { board-name }.
then-later-board = Em vez disso, { $opponent } poderá ganhar o tabuleiro { board-name }.
then-tie = Em vez disso, { $opponent } garante o empate.
then-choice = Em vez disso, { $opponent } pode escolher o tabuleiro.
then-threat = Em vez disso, { $opponent } ameaça o tabuleiro { board-name }.
then-reply = Em vez disso, { $opponent } joga { place }.

showing = { $missed ->
    [yes] A vitória que escapou
   *[no] O que esse lance permite
}
trying = { $verdict ->
    [none] Testando um lance
    [wins] Vitória para { side-name }
    [ties] Empate para { side-name }
    [loses] Derrota para { side-name }
   *[estimate] Uns { $percent }% para { side-name }
}

## Puzzles

puzzles = Desafios
daily-puzzle = Desafio diário
own-mistakes = Seus erros
this-position = Esta posição
recent-days = Desafios dos últimos dias
course = O curso
streak = { $count ->
    [0] { $count } dias
    [one] { $count } dia
    [many] { $count } de dias
   *[other] { $count } dias
}
daily-spoken = { $solved ->
    [yes] Resolvido hoje.
   *[no] Não resolvido hoje.
} Sequência: { streak }.
lesson-name = { $lesson ->
   *[take-the-win] Vença logo
    [block] Bloqueie
    [fork] Ameaça dupla
    [stop-a-fork] Evite duas ameaças
    [vanishing-mark] Marca que some
    [send-well] Escolha o destino
    [give-up-a-board] Ceda um tabuleiro
    [win-by-force] Vitória forçada
}
lesson-idea = { $lesson ->
   *[take-the-win] Complete sua linha antes de pensar na do rival.
    [block] O rival tem duas em linha. Feche o caminho.
    [fork] Crie duas ameaças de uma vez. Só dá para bloquear uma.
    [stop-a-fork] O rival vai criar duas ameaças de uma vez. Não deixe.
    [vanishing-mark] Uma marca desbotada some no próximo lance do dono e não bloqueia mais nada.
    [send-well] Veja para qual tabuleiro cada casa mandaria o rival.
    [give-up-a-board] Deixe o rival ganhar um tabuleiro e veja aonde isso leva você.
    [win-by-force] Ache o lance que deixa o rival sem boa resposta.
}
so-many-of = { $number } de { $count }
lesson-progress = Resolvidos: { $number } de { $count }.
puzzle-goal = { $goal ->
   *[win] Vença com { $mark }
    [save] Salve o jogo com { $mark }
    [estimate] Busque o melhor para { $mark }
}
puzzle-of-day = Desafio diário: { round-day }
day-spoken = { puzzle-of-day }. { $solved ->
    [yes] Resolvido.
   *[no] Não resolvido.
}
daily-caption = { title } ({ game-name }). { puzzle-of-day }. Resolvido. { my-streak }
puzzle-source = { $source ->
    [course] { lesson-name }, { so-many-of }
    [daily] Desafio diário
    [other-day] { puzzle-of-day }
    [own] Da sua partida, girada ou espelhada
    [last-round] Da sua última partida
   *[shared] Desafio para compartilhar
}
puzzle-spoken = { puzzle-goal }. { puzzle-source }.
looking-for-puzzle = Procurando um desafio...
skip = Pular
next-puzzle = Próximo
puzzle-right = { $goal ->
   *[win] Boa. Continue.
    [save] Boa. Não vacile.
}
puzzle-wrong = Não é esse lance
puzzle-only-ties = Isso acaba em empate, e dá para vencer.
puzzle-unproven = Pode dar certo, mas não dá para provar. Ache um lance mais seguro.
puzzle-other-idea = Também funciona, mas não é o tema desta lição.
puzzle-is-estimate = É uma estimativa: um ou dois lances parecem bem melhores que os outros.
solved = Resolvido
streak-is = Sequência de desafios: { streak }.
my-streak = Minha sequência: { streak }.
comes-back = Este desafio volta outro dia.
todays-is-waiting = Era o desafio de outro dia. "{ next-puzzle }" abre o de hoje.
no-puzzle-over = Aqui não há desafio: a partida acabou.
no-puzzle-nothing = Aqui não há desafio: todos os lances dão no mesmo, então não há o que achar.
no-puzzle-unproven = Aqui não há desafio: não dá para provar quais lances vencem ou salvam o jogo, e nenhum se destaca.
no-mistakes-left = Você não tem erros pendentes. Os novos vêm das partidas que você termina.

## Sheets

close = Fechar
share = Compartilhar
choose-game = Escolha um jogo
choose-opponent = Jogar contra quem?
level-rung = { $beaten ->
    [yes] Nível { $number }. Você já o venceu.
   *[no] Nível { $number }.
}
two-players = Dois jogadores aqui
your-side = Você é o
side = Jogar com { $mark }
seating = Lugares
side-by-side = Lado a lado
face-to-face = Cara a cara

language = Idioma
settings = Ajustes
sound = Som
on = Ligado
off = Desligado
theme = Tema
follow-system = Sistema
theme-light = Claro
theme-dark = Escuro
theme-high-contrast = Alto contraste
motion = Animação
motion-full = Normal
motion-reduced = Reduzida
first-move = Quem começa
mark = { $mark }
alternate = Alternar

reset-scores = Zerar placares
reset-scores-question = Zerar os placares?
reset-scores-warning = Todos os placares, de todos os rivais e jogos, voltam a 0. As partidas ficam no Histórico.
reset = Zerar
erase-round-question = Apagar esta partida?
erase-round-warning = Ela sai do Histórico para sempre. Os placares e os desafios feitos com seus erros ficam.
erase-history = Apagar tudo
erase-history-question = Apagar todo o histórico?
erase-history-warning = Todas as partidas somem para sempre, até as inacabadas. Os placares e os desafios feitos com seus erros ficam.
erase = Apagar
cancel = Cancelar

## The rules

how-to-play = Como jogar o { game-name }
got-it = Entendi
watch-again = { $rule } Ver de novo.
rule-take-turns = Cada um marca uma casa na sua vez.
rule-three-in-a-row = Três em linha vencem: na horizontal, vertical ou diagonal.
rule-full-board = Tabuleiro cheio sem linha é empate.
rule-three-marks = Você só fica com três marcas. A mais antiga desbota e depois some.
rule-vanished-mark = Uma marca que some não completa uma linha.
rule-sixty-moves = Três em linha vencem. Após 60 lances, dá empate.
rule-sends = A casa em que você joga manda o rival para o tabuleiro correspondente.
rule-small-board = Três em linha ganham um tabuleiro. Caiu num fechado? Jogue em qualquer um.
rule-three-boards = Três tabuleiros em linha vencem a partida.

keys = Teclas
keys-digits = 1 a 9 escolhem a casa ou o tabuleiro.
keys-arrows = As setas movem ou percorrem a revisão.
keys-press = Enter ou Espaço joga ou aciona.
keys-tab = Tab vai para o próximo controle, e Esc volta.
keys-round = N inicia outra partida. U ou Ctrl+Z desfaz.
keys-coach = H: dica ou números. R: revisar. M: silenciar.

## History

history = Histórico
export = Exportar
import = Importar
history-is-empty = Todas as suas partidas ficam aqui.
history-has-none-of = { game-name }: ainda não há partidas.
all-games = Todos
recent-results = Últimos resultados
short-rounds = Partidas curtas inacabadas: { $count }
recent-form = { $player ->
    [person] X venceu { $wins }, { pt-ties }, O venceu { $losses }
   *[other] { pt-wins }, { pt-ties }, { pt-losses }
}
pt-wins = { $wins ->
    [0] { $wins } vitórias
    [one] { $wins } vitória
    [many] { $wins } de vitórias
   *[other] { $wins } vitórias
}
pt-ties = { $ties ->
    [0] { $ties } empates
    [one] { $ties } empate
    [many] { $ties } de empates
   *[other] { $ties } empates
}
pt-losses = { $losses ->
    [0] { $losses } derrotas
    [one] { $losses } derrota
    [many] { $losses } de derrotas
   *[other] { $losses } derrotas
}
recent-form-spoken = { player-name }, { $count ->
    [one] última partida
    [many] últimos { $count } de partidas
   *[other] últimas { $count } partidas
}. { recent-form }.
round-result = { $finish ->
    [none] Inacabada
    [tie] Empate
   *[other] { $player ->
        [person] { $mark } venceu
       *[other] { $resigned ->
            [yes] { $finish ->
                [win] Amigo desistiu
               *[loss] Você desistiu
            }
            [time] { $finish ->
                [win] Venceu no tempo
               *[loss] Perdeu no tempo
            }
           *[no] { $finish ->
                [win] Você venceu
               *[loss] Você perdeu
            }
        }
    }
}
round-players = { game-name }, { $player ->
    [person] dois jogadores
    [online] contra um amigo online
   *[other] contra { player-name }
}
round-day = { $ago ->
    [0] Hoje
    [1] Ontem
   *[other] { $day } { month-name }{ $year ->
        [none] {""}
       *[other] {" "}{ $year }
    }
}
round-spoken = { round-result }. { round-players }. { round-day }.
round-erase = Apagar: { round-spoken }
round-rejoin = Ir para a sala: { round-spoken }
round-damaged = Esta partida está corrompida.
month-name = { $month ->
   *[1] jan
    [2] fev
    [3] mar
    [4] abr
    [5] mai
    [6] jun
    [7] jul
    [8] ago
    [9] set
    [10] out
    [11] nov
    [12] dez
}

## Notices

sound-switched = { $on ->
    [yes] Som ligado.
   *[no] Som desligado.
}
round-kept = A última partida ficou no Histórico.
round-kept-for-undo = Sua partida está guardada. "{ undo }" a traz de volta.
scores-reset = Placares zerados.
link-shared = Link compartilhado.
link-copied = Link copiado.
game-copied = Copiado. Um amigo pode colar na janela dele.
no-clipboard = Não dá para usar a área de transferência, então o link aparece no terminal.

bad-link = Não dá para abrir o texto
link-too-long = { bad-link }: o texto tem mais de 4 KiB.
link-has-no-game = { bad-link }: ele não contém um jogo, como #classic/5-1-9.
link-unknown-game = { bad-link }: "{ $text }" não é classic, vanishing nem ultimate.
link-not-a-square = { bad-link }: lance { $number }: "{ $text }" não é uma casa de 1 a 9.
link-not-two-digits = { bad-link }: lance { $number }: "{ $text }" não são dois dígitos de 1 a 9, tabuleiro e depois casa, como 55.
link-misnumbered = { bad-link }: lance { $number }: a numeração não bate com os lances. Escreva 1. 5 1 2. 9 3.
link-is-a-position = Isso é uma posição sem os lances. Informe os lances em ordem, como 5 1 9 ou 55 51.
link-past-the-end = { bad-link }: lance { $number }: o jogo já acabou.
link-square-taken = { bad-link }: lance { $number }: a casa { $text } já está ocupada.
link-wrong-board = { bad-link }: lance { $number }: é preciso jogar no tabuleiro { $digit }.
link-board-closed = { bad-link }: lance { $number }: o tabuleiro { $digit } está fechado.

storage-damaged = Parte do que foi salvo está corrompida. Ela fica como está, e o resto está aqui.
storage-newer = Uma versão mais nova salvou algumas partidas. Elas estão seguras, mas não aparecem aqui.
storage-full = Sem salvar: armazenamento cheio.
storage-blocked = Sem salvar: armazenamento bloqueado ou somente leitura. Você pode continuar jogando.
storage-unusable = Sem salvar: armazenamento indisponível. Você pode continuar jogando.
storage-until-quit = O Safari esquece estas partidas ao fechar. Exportar as guarda.
storage-separate = Já jogou no Safari? Exporte lá e importe aqui.
network-name = Computador
download-under-way = { $name }: baixando...
download-stalled = { $name }: o download parou. Verifique sua conexão.
download-failed = { $name }: o download falhou. Verifique sua conexão.
download-missing = { $name }: o site não enviou o arquivo. Tente mais tarde.
download-outdated = { $name }: saiu uma nova versão do jogo. Recarregue.
language-has-no-typeface = Este computador não tem fonte para { $name }. Instale uma, como a Noto Sans.

exported = Exportado. O arquivo está nos seus downloads.
exported-to-home = Exportado. O arquivo está na sua pasta pessoal.
not-exported = Não foi possível gravar o arquivo.
no-file-chosen = Nenhum arquivo escolhido. Se nenhuma janela abriu, instale o zenity.
imported = { $count ->
    [0] Importado. Não havia partidas novas.
    [one] { $count } partida importada.
    [many] { $count } de partidas importadas.
   *[other] { $count } partidas importadas.
}{ $damaged ->
    [0] {""}
    [one] {" "}Uma linha corrompida ficou de fora.
    [many] {" "}{ $damaged } de linhas corrompidas ficaram de fora.
   *[other] {" "}{ $damaged } linhas corrompidas ficaram de fora.
}{ $cut ->
    [yes] {" "}O arquivo está cortado, então falta uma parte.
   *[no] {""}
}{ $reset ->
    [yes] {" "}Os pontos zerados aqui continuam zerados.
   *[no] {""}
}
import-too-large = O arquivo tem mais de { $limit } MiB, então nada foi importado.
import-not-a-journal = O arquivo não foi criado com Exportar, então nada foi importado.
import-not-utf-8 = O arquivo está em UTF-16, então nada foi importado. Salve-o como UTF-8.
import-reformatted = O arquivo foi reformatado depois de exportado, então nada foi importado. Ele precisa de uma entrada por linha.
import-newer = O arquivo é de uma versão mais nova, então nada foi importado.
import-unreadable = Não dá para ler o arquivo, então nada foi importado.

## The web page, before the game has started or after it has stopped. These take no arguments.

page-title = { title }
page-your-turn = Sua vez - { title }
page-news = Novidade - { title }
page-loading = Carregando o jogo
page-still-loading = Um momento: o jogo ainda está carregando.
page-stalled = O download parou. Verifique sua conexão.
page-old = Este navegador é antigo demais para o jogo. É preciso Chrome ou Edge 96, Firefox 98, Safari 16.4 ou mais recente.
page-old-ios = O jogo precisa do iOS ou iPadOS 16.4 ou mais recente. Atualize o aparelho em Ajustes: outro navegador não resolve.
page-old-android = Este navegador é antigo demais para o jogo. Abra-o no Chrome 96, Firefox 98 ou mais recente, da sua loja de apps.
page-wasm = Este jogo precisa de WebAssembly, que está desativado aqui. Permita-o nas opções de segurança, ou tente outro navegador.
page-wasm-ios = Este jogo precisa de WebAssembly, que o Modo de Bloqueio desativa. Você pode excluir este site desse modo.
page-webgl = Este jogo precisa de WebGL2, que este navegador não tem ou desativou. Ative a aceleração de hardware ou tente outro navegador.
page-download = Não foi possível baixar o jogo. Verifique sua conexão.
page-context = O navegador deixou o jogo sem gráficos. Recarregue para continuar.
page-crash = Desculpe, o jogo parou. Recarregue para continuar.
page-try-again = Tentar de novo
page-reload = Recarregar
page-copy = Copie este link:
page-paste = Cole uma partida ou um link:
page-open = Abrir
page-party-code = Digite o código da festa:
page-join = Entrar
page-close = { close }
