# Russian. Model-written; en.ftl explains the arguments.

## Names that other messages use

title = Крестики-нолики
game-name = { $game ->
   *[classic] Классика
    [vanishing] Призраки
    [ultimate] Ультимейт
}
player-name = { $player ->
   *[person] Вдвоём
    [online] Друг онлайн
    [easy] Лёгкий
    [novice] Новичок
    [medium] Средний
    [keen] Умелый
    [sharp] Хитрый
    [hard] Сложный
    [master] Мастер
    [expert] Эксперт
}
# Squares, and so `place`, are in the accusative.
square-name = { $square ->
    [top-left] левый верхний угол
    [top-middle] верхнюю клетку
    [top-right] правый верхний угол
    [middle-left] левую клетку
   *[centre] центр
    [middle-right] правую клетку
    [bottom-left] левый нижний угол
    [bottom-middle] нижнюю клетку
    [bottom-right] правый нижний угол
}
other-square-name = { $other ->
    [top-left] левый верхний угол
    [top-middle] верхнюю клетку
    [top-right] правый верхний угол
    [middle-left] левую клетку
   *[centre] центр
    [middle-right] правую клетку
    [bottom-left] левый нижний угол
    [bottom-middle] нижнюю клетку
    [bottom-right] правый нижний угол
}
board-name = { $board ->
    [top-left] левое верхнее
    [top-middle] верхнее
    [top-right] правое верхнее
    [middle-left] левое
   *[centre] центральное
    [middle-right] правое
    [bottom-left] левое нижнее
    [bottom-middle] нижнее
    [bottom-right] правое нижнее
}
ru-on-board = на { $board ->
    [top-left] левом верхнем
    [top-middle] верхнем
    [top-right] правом верхнем
    [middle-left] левом
   *[centre] центральном
    [middle-right] правом
    [bottom-left] левом нижнем
    [bottom-middle] нижнем
    [bottom-right] правом нижнем
} поле
board-title = { $board ->
    [top-left] Левое верхнее поле
    [top-middle] Верхнее поле
    [top-right] Правое верхнее поле
    [middle-left] Левое поле
   *[centre] Центральное поле
    [middle-right] Правое поле
    [bottom-left] Левое нижнее поле
    [bottom-middle] Нижнее поле
    [bottom-right] Правое нижнее поле
}
place = { $board ->
    [none] { square-name }
   *[other] { square-name } { ru-on-board }
}
coordinates = { $board ->
    [none] строка { $row }, столбец { $column }
   *[other] { board-name } поле, строка { $row }, столбец { $column }
}

## The header and the scoreboard

menu = Меню
game-picker = Игра: { game-name }
rules = Правила
score = Счёт
you = Вы
chip-name = { $who ->
    [you] Вы ({ $mark })
    [friend] Друг ({ $mark })
   *[other] Игрок { $mark }
}
opponent-picker = Соперник: { player-name }
count = { $count }
ties = Ничьи
not-scored = Не в счёт
round-not-scored = Эта партия не идёт в счёт.
ties-spoken = Ничьи: { $count }
wins-spoken = { $who ->
    [you] Вы за { $mark }: { $count }
    [friend] Друг за { $mark }: { $count }
    [computer] Компьютер за { $mark }: { $count }
   *[other] { $mark }: { $count }
}

## The status: a headline, and a detail under it

status = { $ended ->
    [yes] { $headline } { $detail }
   *[no] { $headline }. { $detail }
}
turn-of = Ходит { $mark }
your-turn = Ваш ход
computer-thinks = Компьютер думает
computer-not-ready = Компьютер не готов
mark-wins = Победа { $mark }!
you-win = Вы победили!
first-win = Первая победа: «{ player-name }»
computer-wins = Компьютер победил!
friends-turn = Ход друга
friend-wins = Друг победил!
tie = Ничья!
review-shows-why = Причина — в разборе.
moves-left = { $count ->
    [one] До ничьей { $count } ход.
    [few] До ничьей { $count } хода.
    [many] До ничьей { $count } ходов.
   *[other] До ничьей { $count } хода.
}
play-on-board = Ходите { ru-on-board }.
play-on-any-board = Ходите на любом открытом поле.
pick-square = Выберите клетку { ru-on-board }.
tap-again = Коснитесь ещё раз для хода.
refused-wait = Дождитесь хода компьютера.
refused-friend = Дождитесь хода друга.
refused-watching = Вы наблюдаете. Ходят только двое игроков.
refused-taken = Эта клетка занята.
refused-fading = Этот знак ещё стоит. Он исчезнет после следующего хода своей стороны.
refused-board = На этом поле ходить нельзя.
refused-over = Эта партия окончена.
refused-solved = Здесь больше нечего искать.
play-computer = С компьютером
try-level = Уровень «{ player-name }»
try-game = Игра «{ game-name }»
fix-mistake = Исправить ошибку

## Live play

invite = Позвать
invite-a-friend = Позвать друга
opening-room = Создаём комнату...
send-this-link = Отправьте ссылку или дайте другу отсканировать код. Она одна на все ваши партии.
link-is-local = Ссылка работает только на этом компьютере. Для других укажите сетевой адрес сервера.
qr-code = Ссылка в виде QR-кода
show-qr-code = Показать QR-код
qr-code-needs-server = QR-код должен вести на страницу. Укажите сервер с игрой.
as-typed = { $text }
server = Сервер
change-server = Сменить сервер
name-a-server = Для игры по сети нужен сервер: его запускает «tic-tac-toe serve». Введите или вставьте его адрес.
bad-server = Это не адрес сервера. Пример: https://example.org или 192.168.1.5:8080.
paste = Вставить
paste-link = Вставить партию/ссылку

connecting = Подключение
waiting-for-friend = Ждём друга
room-closed = Нет связи
you-are = Вы играете за { $mark }.
watching = { $resigned ->
    [none] Вы наблюдаете.
   *[other] { $resigned } сдаётся. Вы наблюдаете.
}
take-seat = Играть за O
friend-away = Друг отошёл. Партия подождёт.
friend-is-away = Друг отошёл.
friend-declined = Друг отказался.
friend-left = Друг вышел, но может вернуться.
asks-take-back = Друг просит вернуть ход.
asked-take-back = Вы попросили вернуть ход.
asks-next-round = { $another ->
    [yes] Друг предлагает игру «{ game-name }».
   *[no] Друг предлагает сыграть ещё.
}
asked-next-round = { $another ->
    [yes] Вы предложили другу игру «{ game-name }».
   *[no] Вы предложили другу сыграть ещё.
}
next-round-is = Следующая партия: «{ game-name }».
play-game = { game-name }
resigned = { $you ->
    [yes] Вы сдались.
   *[no] Друг сдался.
}
accept = Принять
decline = Отклонить
withdraw = Отозвать запрос
already-asked = Вы уже спросили. Друг пока не ответил.
resign = Сдаться
resign-question = Сдать партию?
resign-warning = Победит друг. Потом можно сыграть ещё.
leave-room-question = Выйти из комнаты?
leave-room-warning = Пока вас нет, часы идут. Если ваше время выйдет, вы проиграете партию.
leave = Выйти

connection-lost = Связь потеряна. Пробуем снова...
awaits-server = Пока нельзя: сервер ещё не ответил.
request-not-sent = Нет связи. Запрос уйдёт, когда она появится.
move-not-sent = Нет связи. Ход уйдёт, когда она появится.
seat-not-saved = Не сохраняется: после перезагрузки или закрытия место пропадёт.
server-unreachable = Сервер недоступен. Пробуем снова...
too-many-connections = Из вашей сети слишком много подключений к серверу. Пробуем снова...
moves-coming-back = Сервер потерял последние ходы. Они вернутся, когда друг подключится.
tls-untrusted = Этот компьютер не доверяет сертификату сервера.
tls-expired = Сертификат сервера просрочен, или часы компьютера неверны.
tls-wrong-name = Сертификат сервера выдан для другого адреса.
tls-failed = Сервер не даёт защищённого соединения. Проверьте его адрес.
tls-not-built = Эта копия игры собрана без HTTPS.
room-gone = Этой комнаты больше нет. Комната хранится 30 дней с последнего хода.
server-too-new = Сервер новее этой версии игры. Обновите игру или перезагрузите страницу.
too-many-rooms = Из вашей сети создано слишком много комнат. Попробуйте позже.
too-many-watchers = В комнате нет мест.
room-elsewhere = Эта комната на другом сервере. Откройте ссылку на неё.
link-bad-code = { bad-link }: код обрезан или с опечаткой. Попросите её ещё раз.
link-no-server = { bad-link }: для игры по сети нужен сервер, а здесь его нет.

## Characters

creature-name = { $creature ->
   *[chick] Цыплёнок
    [frog] Лягушонок
    [rabbit] Кролик
    [octopus] Осьминог
    [fox] Лис
    [robot] Робот
    [owl] Филин
    [dragon] Дракон
    [cat] Кот
    [bear] Медведь
    [mouse] Мышонок
    [penguin] Пингвин
    [elephant] Слон
    [crab] Краб
    [lion] Лев
    [bee] Шмель
}
colour-name = { $colour ->
   *[yellow] Жёлтый
    [green] Зелёный
    [pink] Розовый
    [purple] Сиреневый
    [orange] Оранжевый
    [blue] Голубой
    [brown] Бурый
    [red] Красный
    [grey] Серый
    [magenta] Малиновый
    [white] Белый
    [black] Чёрный
    [indigo] Синий
    [turquoise] Бирюзовый
    [gold] Золотой
    [lime] Салатовый
}
ru-creature = { $creature ->
   *[chick] цыплёнок
    [frog] лягушонок
    [rabbit] кролик
    [octopus] осьминог
    [fox] лис
    [robot] робот
    [owl] филин
    [dragon] дракон
    [cat] кот
    [bear] медведь
    [mouse] мышонок
    [penguin] пингвин
    [elephant] слон
    [crab] краб
    [lion] лев
    [bee] шмель
}
character-name = { colour-name } { ru-creature }
your-character = Ваш персонаж
creature = Существо
colour = Цвет
done = Готово

## My rooms

my-rooms = Мои комнаты
more-rooms = Ещё комнат: { $count }
rooms-wait = Комнат, где вас ждут: { $count }
rooms-limit = Игра следит только за последними комнатами: до { $limit } на сервер.
room-is-empty = Пока никого
room-invited = Ждём друга
room-friends-turn = Ход друга
room-asks-take-back = Просит вернуть ход
room-asks-rematch = Зовёт сыграть ещё
room-asks-other-game = Зовёт в другую игру
room-clock-runs = Ваши часы идут
room-asked-take-back = Вы просите отмену
room-asked-rematch = Вы зовёте сыграть
room-asked-other-game = Вы предложили
room-won = Вы победили
room-lost = Вы проиграли
room-won-on-time = Друг не успел
room-lost-on-time = Ваше время вышло
room-declined = Отказ
room-unsent = Ещё не отправлено
room-expired = Срок истёк
room-seat-lost = Место заняли
room-not-followed = Не отслеживается
room-score = { $wins } : { $losses }
room-spoken = { $first }. { $second }. { game-name }. { recent-form }.
room-calls = { $first }: { $second }.
call-your-turn = { $first } ждёт вашего хода.
call-clock-runs = Ваши часы идут! { $first } ждёт.
call-friends-turn = Ходит { $first }.
call-other-game = { $first } предлагает: { game-name }.
call-resigned = { $first } сдаётся.
call-result = { $second } (соперник: { $first }).
friend-joined = { character-name } теперь в вашей комнате.
go-there = Перейти
forget = Забыть
room-forget = { forget }: { room-spoken }
forget-question = Забыть комнату?
forget-warning = Это устройство навсегда потеряет место. Партии останутся в истории.
forget-resigns = Вы сдадите партию, и победит { $first }.
forget-cannot-resign = Без связи сдаться нельзя, и { $first } будет ждать дальше.
notify-me = Уведомлять
notifying = Уведомления вкл.
not-notifying = Уведомления выкл.
notifications-blocked = Уведомления запрещены. Разрешите их этому сайту в настройках браузера.
notifications-unavailable = Здесь уведомления недоступны. Следите за заголовком.
notifications-on = Пока игра открыта, здесь будут новости из ваших комнат.

## A room's links

room-link = Ссылка на комнату
send-watch-link = По этой ссылке можно наблюдать, но не играть.
invite-again = Позвать снова
other-device = Продолжить на другом устройстве
other-device-title = Другое устройство
seat-link-is-private = Эта ссылка только для вас: открывший её играет за вас. На этом устройстве место тоже останется.
seat-link-not-copied = Буфер обмена недоступен. Отсканируйте код или наберите ссылку.
seat-link-is-old = Эта ссылка больше не даёт места. Возьмите новую там, где играете.
seat-already-held = У этого устройства уже есть место в комнате, и оно остаётся.
seat-was-taken = Вы отошли до первого хода, и ваше место заняли.
own-room = Моя комната?
own-room-how = Чтобы перенести место сюда, откройте эту комнату там, где играете. Нажмите «{ room-link }», затем «{ other-device }» и откройте ту ссылку здесь.
watching-own-room = Вы наблюдаете. Комната ваша? Там, где играете, нажмите «{ other-device }».

## The clock

clock = Часы
no-clock = Без часов
clock-name = { $minutes }+{ $seconds }
clock-rule = Часы: по { $minutes } мин и { $seconds } с за ход.
clocks-spoken = Осталось: X { $first }, O { $second }
clock-is-low = Ваши последние десять секунд!
you-ran-out = У вас вышло время.
friend-ran-out = У друга вышло время.
mark-ran-out = У { $mark } вышло время.

## A party

party = Турнир
party-code = Код турнира
party-code-is = { party-code }: { $text }
party-how-to-join = Отсканируйте картинку или откройте { $text } и выберите в меню «{ party-code }».
party-summary = { game-name }, { $count } мин, { clock-name }
party-guests = Участников: { $count }
party-needs-two = Для начала нужны два участника.
party-wait-for-start = Ведущий скоро начнёт.
party-scoring = За победу 2 очка, за ничью 1.
party-options = Условия
party-length = Сколько минут играть
party-clock = Часы игрока: минуты + секунды за ход
party-play-too = Играть
party-stop-playing = Не играть
party-close-door = Закрыть
party-open-door = Открыть
party-start = Начать
party-end = Завершить
party-end-warning = За недоигранные партии очков не будет.
party-again-warning = Участники останутся, а очки обнулятся. Если таблица нужна, сначала сохраните её.
party-save = Сохранить CSV
party-remove = Удалить
party-remove-warning = Участник выйдет и потеряет очки. «{ party-close-door }» не даст ему войти снова.
party-leave-warning = Турнир продолжится без вас. Сегодня кнопка «{ party }» вернёт вас ведущим.
party-resign-warning = Вы проиграете эту партию, но очки сохранятся.
party-finish-first = Сначала доиграйте эту партию или сдайтесь.
party-left-today = Сегодня вы вышли из турнира. Ваше место в нём сохранено.
party-go-back = Вернуться
party-new = Новый турнир
party-standing = { $number } место, { party-points }
party-earned = Вы получаете { party-points }.
party-opponent = Соперник: { character-name }.
party-versus = { $first } — { $second }.
party-turn-of = Ходит { $first }
party-winner = Побеждает { $first }!
party-shared-win = Первое место поделено!
party-time-left = Осталось: { $first }
party-pairing = Ищем соперника
party-paused = Пауза
party-back = Я здесь
party-last-rounds = Последние партии
party-over = Турнир окончен
party-door-closed = Вход закрыт: новых участников не принимают.
party-gone = Турнира с таким кодом нет. Проверьте код или спросите ведущего.
party-bad-code = В коде турнира 6 букв и цифр. Проверьте код или ссылку.
party-full = Мест нет. Предел: { $limit }.
party-removed = Ведущий удалил вас из турнира.
party-too-many-guesses = Из вашей сети слишком много неверных кодов. Подождите или откройте ссылку.
party-other-version = С этим сервером турнир невозможен. Нужно обновить сервер или игру.
party-points = { $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[many] { $count } очков
}

## The buttons under the board

undo = Отменить
hint = Совет
new-round = Новая партия
review = Разбор
play-again = Ещё раз
back = Назад
previous-move = Предыдущий ход
next-move = Следующий ход
try-again = Заново с этого места
try-again-short = Заново
next-mistake = Следующая ошибка
next-mistake-short = Ошибка
show-me = Показать
back-to-round = Вернуться к партии
back-to-round-short = К партии
follow-best-line = Показать лучший вариант
follow-best-line-short = Вариант
play-on-against = С кем доиграть?

## The board, for screen readers

board = Поле
square = { $board ->
    [none] Строка { $row }, столбец { $column }
   *[other] { board-title }, строка { $row }, столбец { $column }
}: { $mark ->
    [none] пусто
   *[other] { $mark }
}{ $vanishing ->
    [yes] , исчезнет следующим
   *[no] {""}
}{ $hinted ->
    [yes] , совет
   *[no] {""}
}{ $verdict ->
    [none] {""}
   *[other] , { verdict } для { $turn }
}{ $played ->
    [yes] , сыграно
   *[no] {""}
}{ $better ->
    [yes] , лучше
   *[no] {""}
}
square-worth = { $first }, { $second }
small-board = { board-title }: { $mark ->
    [none] { $playable ->
        [yes] можно ходить
       *[no] ходить нельзя
    }
   *[other] выиграл { $mark }
}
sends-to = { $board ->
    [none] Даёт { $mark } выбрать любое открытое поле.
   *[other] Отправляет { $mark } на { board-name } поле.
}
board-is-empty = Поле пустое.
last-move-is = Теперь последний ход: { coordinates }.
played = Ход { $mark }: { coordinates }.
played-and-won-board = { played } Поле выиграно.
played-and-vanished = { played } Знак в строке { $gone_row }, столбце { $gone_column } исчез.

## The coach

looking-for-hint = Ищем хороший ход...
hint-move = Ходите в { place }: { because }.{ also-wins }
answer = { $mark } ходит в { place }: { because }.{ also-wins }
would-answer = { $mark } пошёл бы в { place }: { because }.{ also-wins }
also-wins = { $wins ->
    [yes] {" "}Выигрыш обеспечен.
   *[no] {""}
}
because = { $reason ->
    [wins] это победа
    [blocks] это закрывает линию
    [forks] это две угрозы сразу
    [uses-vanishing] самый старый { $opponent } исчезнет и откроет линию
    [forces-win] это победа максимум за { $count ->
        [one] { $count } ход
        [few] { $count } хода
        [many] { $count } ходов
       *[other] { $count } хода
    }
    [stops-fork] это защита от вилки, двух угроз сразу
    [keeps-tie] это сохраняет ничью
    [holds-out] партию не спасти, но так можно держаться дольше всего
    [lost] при точной игре соперника партию не спасти
    [only-move] это единственный ход
    [wins-board] { $stake ->
        [own-line] это выигрывает поле и грозит линией из полей
        [their-line] это выигрывает поле и закрывает линию из полей
       *[none] это выигрывает поле
    }
    [blocks-board] { $stake ->
        [their-line] это закрывает линию, которая дала бы { $opponent } поле и партию
       *[none] это закрывает там линию { $opponent }
    }
    [threatens-board] { $stake ->
        [own-line] это угроза выиграть поле, а с ним и партию
       *[none] это угроза выиграть поле
    }
    [gives-up-board] это жертва поля ради другого или ради свободного выбора
    [only-safe] любой другой ход отдаёт поле или свободный выбор
    [sends-into-trap] тогда { $opponent } придётся отдать поле или свободный выбор
    [sends-safely] { $opponent } попадёт туда, где поле не выиграть
    [sends-harmlessly] { $opponent } попадёт туда, где нечего брать, закрывать и нечем грозить
   *[looks-best] похоже, это лучший ход, шансы около { $percent }%
}

# In the genitive, which for these is also the accusative.
side-name = { $who ->
    [you] вас
    [computer] компьютера
    [friend] друга
   *[person] { $mark }
}
side-title = { $who ->
    [you] Вы
    [computer] Компьютер
    [friend] Друг
   *[person] { $mark }
}
verdict = { $verdict ->
    [wins] победа
    [ties] ничья
    [loses] проигрыш
   *[estimate] около { $percent }%
}
worth = { $verdict ->
    [wins] выигр. в { $count }
    [ties] ничья
    [loses] проигр. в { $count }
   *[estimate] { $chance }%
}
numbers = Оценки
best-line-is = Лучший вариант: { $text }
moves = Ходы
no-moves-yet = Коснитесь клетки, чтобы попробовать ход.
listed-move = Ход { $number }: { $mark }, { coordinates }{ $mistake ->
    [yes] , ошибка
   *[no] {""}
}{ $variation ->
    [yes] , в варианте
   *[no] {""}
}
no-help-while-live = Тренер никому не помогает до конца этой партии по сети.
mark-played = Ход { $mark }
better-move = Лучше
reviewing = Разбираем партию...
review-step = Ход { $number } из { $count }
review-revised = Ход { $number }: уточнение
review-end = Конец партии
graph = Шансы у { side-name }: { $percent }% на этом ходу, { $lowest }% в худший момент и { $highest }% в лучший.
graph-side = { $who ->
    [person] Игрок { $mark }
   *[other] { side-title }
}

turning-point = Перелом: ход { $number }
two-lines =
    { $first }
    { $second }
two-sentences = { $first } { $second }
how-well = { side-title }: { $sound ->
    [one] { $sound } хороший ход
    [few] { $sound } хороших хода
    [many] { $sound } хороших ходов
   *[other] { $sound } хорошего хода
}, { $mistakes ->
    [0] без ошибок
    [one] { $mistakes } ошибка
    [few] { $mistakes } ошибки
    [many] { $mistakes } ошибок
   *[other] { $mistakes } ошибки
}.
review-nothing-decisive = Ни один ход не выглядит решающим.
review-nothing-yet = Пока ни один ход не изменил исхода.
review-faultless-tie = Безупречная ничья: никто не ошибся.
review-forced = У { side-name } был выигрыш с первого хода, и он не был упущен.
review-sound = Ход { $number } { $reason ->
    [wins] принёс победу
    [blocks] закрыл линию
    [forks] создал вилку: две угрозы сразу
    [uses-vanishing] создал угрозу на линии, где исчезал самый старый { $opponent }
    [forces-win] сохранил для { side-name } путь к победе
    [stops-fork] предотвратил вилку
    [keeps-tie] сохранил ничью
    [holds-out] уже не помогал, но был для { side-name } самой упорной защитой
    [lost] уже не мог спасти партию для { side-name }
    [only-move] был единственным
    [wins-board] выиграл поле
    [blocks-board] закрыл линию { $opponent } на этом поле
    [threatens-board] создал угрозу выиграть это поле
    [gives-up-board] отдал поле ради другого или ради свободного выбора
    [only-safe] единственный не отдавал ни поля, ни свободного выбора
    [sends-into-trap] вынудил { $opponent } отдать поле или свободный выбор
    [sends-safely] отправил { $opponent } туда, где поле не выиграть
    [sends-harmlessly] отправил { $opponent } туда, где нечего брать, закрывать и нечем грозить
   *[looks-best] выглядит надёжно: у { side-name } около { $percent }%
}.{ also-wins }
review-missed-win-in-one = На { $number }-м ходу у { side-name } была победа сразу: ходом в { place }.
review-missed-win = На { $number }-м ходу у { side-name } был выигрыш: { remedy }.
review-allowed-fork = Ход { $number } допустил вилку и привёл к проигрышу: { remedy }.
review-allowed-trick = Ход { $number } проиграл из-за исчезающего знака: { remedy }.
review-lost = Ход { $number } привёл к проигрышу: { remedy }.
review-allowed-forced-win = Ход { $number } дал сопернику верный выигрыш: { remedy }.
review-allowed-win-in-one = Ход { $number } проигрывает сразу: ход в { place } тоже не спасает, но упорнее.
review-settled = Ход { $number } свёл игру к ничьей: { remedy }.
review-gave-board = Ход { $number } отдал поле: { remedy }.
review-missed-board = Ход { $number } упустил поле: { remedy }.
review-gave-choice = Ход { $number } отдал свободный выбор: { remedy }.
review-costly = После хода { $number } у { side-name } около { $percent }%: { remedy }.
remedy = { $better ->
    [blocks] нужно было закрыть { place }
    [forks] ход в { place } создал бы вилку
    [only] { after-opening }{ wins-or-holds } только ход в { place }
    [two] { after-opening }{ wins-or-holds } только ход в { place } или в { other-square-name }
    [kind] { after-opening }{ wins-or-holds } только ход в { kind-name }
    [unproven] лучше выглядит ход в { place }
   *[some] { after-opening }{ wins-or-holds } ход в { place }
}
after-opening = { $opening ->
    [centre] в ответ на центр{" "}
    [corner] в ответ на угол{" "}
    [side] в ответ на боковую клетку{" "}
   *[none] {""}
}
kind-name = { $kind ->
   *[centre] центр
    [corner] угол
    [side] боковую клетку
}
wins-or-holds = { $wins ->
    [yes] победу дал бы
   *[no] выручил бы
}
then-game = { $count ->
    [1] А так { $opponent } сразу побеждает.
    [one] А так { $opponent } побеждает максимум за { $count } ход.
    [few] А так { $opponent } побеждает максимум за { $count } хода.
    [many] А так { $opponent } побеждает максимум за { $count } ходов.
   *[other] А так { $opponent } побеждает максимум за { $count } хода.
}
then-board = А так { $opponent } берёт { board-name } поле.
then-later-board = А так { $opponent } может позже взять { board-name } поле.
then-tie = А так { $opponent } обеспечена ничья.
then-choice = А так { $opponent } ходит на любом поле.
then-threat = А так { $opponent } грозит взять { board-name } поле.
then-reply = А так { $opponent } отвечает в { place }.

showing = { $missed ->
    [yes] Упущенная победа
   *[no] Чем плох этот ход
}
trying = { $verdict ->
    [none] Пробный ход
    [estimate] У { side-name } около { $percent }%
   *[other] Для { side-name } это { verdict }
}

## Puzzles

puzzles = Задачи
daily-puzzle = Задача дня
own-mistakes = Ваши ошибки
this-position = Эта позиция
recent-days = Задачи последних дней
course = Курс
streak = { $count ->
    [one] { $count } день
    [few] { $count } дня
    [many] { $count } дней
   *[other] { $count } дня
}
daily-spoken = { $solved ->
    [yes] Сегодня решена.
   *[no] Сегодня не решена.
} Серия: { streak }.
lesson-name = { $lesson ->
   *[take-the-win] Победный ход
    [block] Защита
    [fork] Вилка
    [stop-a-fork] Защита от вилки
    [vanishing-mark] Бледный знак
    [send-well] Куда отправить
    [give-up-a-board] Жертва поля
    [win-by-force] Верный выигрыш
}
lesson-idea = { $lesson ->
   *[take-the-win] Сначала завершите свою линию, потом думайте о чужой.
    [block] У соперника два в ряд. Помешайте ему.
    [fork] Создайте две угрозы сразу. Закрыть можно только одну.
    [stop-a-fork] Соперник вот-вот создаст две угрозы сразу. Помешайте ему.
    [vanishing-mark] Бледный знак исчезнет с ходом своей стороны и уже ничего не закроет.
    [send-well] Смотрите, на какое поле каждая клетка отправит соперника.
    [give-up-a-board] Отдайте поле и посмотрите, куда попадёте вы.
    [win-by-force] Найдите ход, на который нет хорошего ответа.
}
so-many-of = { $number } из { $count }
lesson-progress = Решено: { $number } из { $count }.
puzzle-goal = { $goal ->
   *[win] Выиграйте за { $mark }
    [save] Спасите партию за { $mark }
    [estimate] Поищите лучший ход за { $mark }
}
puzzle-of-day = Задача дня: { round-day }
day-spoken = { puzzle-of-day }. { $solved ->
    [yes] Решено.
   *[no] Не решено.
}
daily-caption = { title } ({ game-name }). { puzzle-of-day }. Решено. { my-streak }
puzzle-source = { $source ->
    [course] { lesson-name }, { so-many-of }
    [daily] Задача дня
    [other-day] { puzzle-of-day }
    [own] Из вашей партии, с поворотом или зеркально
    [last-round] Из вашей последней партии
   *[shared] Задача для друзей
}
puzzle-spoken = { puzzle-goal }. { puzzle-source }.
looking-for-puzzle = Ищем задачу...
skip = Пропустить
next-puzzle = Дальше
puzzle-right = { $goal ->
   *[win] Верно. Продолжайте.
    [save] Верно. Держитесь.
}
puzzle-wrong = Не тот ход
puzzle-only-ties = Так будет ничья, а здесь есть выигрыш.
puzzle-unproven = Может сработать, но доказать это нельзя. Найдите ход надёжнее.
puzzle-other-idea = Так тоже можно, но урок о другом.
puzzle-is-estimate = Это лишь оценка: один-два хода выглядят явно лучше остальных.
solved = Решено
streak-is = Серия задач: { streak }.
my-streak = Моя серия: { streak }.
comes-back = Эта задача вернётся в другой день.
todays-is-waiting = Это задача прошлого дня. «{ next-puzzle }» откроет сегодняшнюю.
no-puzzle-over = Это не задача: партия окончена.
no-puzzle-nothing = Это не задача: все ходы ведут к одному исходу, искать нечего.
no-puzzle-unproven = Это не задача: нельзя доказать, какие ходы выигрывают или спасают партию, и ни один не выделяется.
no-mistakes-left = Ошибок для повторения пока нет. Новые появятся из доигранных партий.

## Sheets

close = Закрыть
share = Поделиться
choose-game = Выберите игру
choose-opponent = С кем играете?
level-rung = { $beaten ->
    [yes] Уровень { $number }. Пройден.
   *[no] Уровень { $number }.
}
two-players = Вдвоём здесь
your-side = Ваш знак
side = Играть за { $mark }
seating = Места
side-by-side = Рядом
face-to-face = Напротив

language = Язык
settings = Настройки
sound = Звук
on = Вкл.
off = Выкл.
theme = Тема
follow-system = Авто
theme-light = Светлая
theme-dark = Тёмная
theme-high-contrast = Контрастная
motion = Анимация
motion-full = Полная
motion-reduced = Меньше
first-move = Первый ход
mark = { $mark }
alternate = По очереди

reset-scores = Сбросить счёт
reset-scores-question = Сбросить счёт?
reset-scores-warning = Счёт обнулится со всеми соперниками и во всех играх. Партии останутся в истории.
reset = Сбросить
erase-round-question = Удалить эту партию?
erase-round-warning = Она навсегда исчезнет из истории. Счёт и задачи из ваших ошибок останутся.
erase-history = Удалить все
erase-history-question = Удалить всю историю?
erase-history-warning = Все партии, даже недоигранные, исчезнут навсегда. Счёт и задачи из ваших ошибок останутся.
erase = Удалить
cancel = Отмена

## The rules

how-to-play = Правила: { game-name }
got-it = Понятно
watch-again = { $rule } Посмотреть ещё раз.
rule-take-turns = Ставьте знаки по очереди.
rule-three-in-a-row = Три в ряд — победа: в строке, столбце или по диагонали.
rule-full-board = Поле заполнено, а линии нет — ничья.
rule-three-marks = У вас только три знака. Самый старый бледнеет и исчезает.
rule-vanished-mark = Исчезающий знак не завершает линию.
rule-sixty-moves = Три в ряд — победа. После 60 ходов — ничья.
rule-sends = Клетка вашего хода отправляет соперника на соответствующее поле.
rule-small-board = Три в ряд выигрывают поле. Попали на закрытое — ходите на любом.
rule-three-boards = Три поля в ряд — победа в партии.

keys = Клавиши
keys-digits = От 1 до 9: ход в клетку или выбор поля.
keys-arrows = Стрелки: перемещение или шаги разбора.
keys-press = Enter или пробел: ход или нажатие.
keys-tab = Tab: следующий элемент. Esc: назад.
keys-round = N: новая партия. U или Ctrl+Z: отмена хода.
keys-coach = H: совет или оценки, R: разбор, M: без звука.

## History

history = История
export = Экспорт
import = Импорт
history-is-empty = Здесь хранятся все ваши партии.
history-has-none-of = { game-name }: партий пока нет.
all-games = Все
recent-results = Последние результаты
short-rounds = Короткие недоигранные партии: { $count }
recent-form = { $player ->
    [person] Побед X: { $wins }, ничьих: { $ties }, побед O: { $losses }
   *[other] Побед { $wins }, ничьих { $ties }, поражений { $losses }
}
recent-form-spoken = { player-name }, { $count ->
    [1] последняя партия
    [one] { $count } последняя партия
    [few] последние { $count } партии
    [many] последние { $count } партий
   *[other] последние { $count } партии
}. { recent-form }.
round-result = { $finish ->
    [none] Не доиграна
    [tie] Ничья
   *[other] { $player ->
        [person] Победа { $mark }
       *[other] { $resigned ->
            [yes] { $finish ->
                [win] Друг сдался
               *[loss] Вы сдались
            }
            [time] { $finish ->
                [win] Победа по времени
               *[loss] Время вышло
            }
           *[no] { $finish ->
                [win] Победа
               *[loss] Поражение
            }
        }
    }
}
round-players = { game-name }, { $player ->
    [person] вдвоём
    [online] с другом онлайн
   *[other] уровень «{ player-name }»
}
round-day = { $ago ->
    [0] Сегодня
    [1] Вчера
   *[other] { $day } { month-name }{ $year ->
        [none] {""}
       *[other] {" "}{ $year }
    }
}
round-spoken = { round-result }. { round-players }. { round-day }.
round-erase = Удалить: { round-spoken }
round-rejoin = Перейти в комнату: { round-spoken }
round-damaged = Эта партия повреждена.
month-name = { $month ->
   *[1] янв
    [2] фев
    [3] мар
    [4] апр
    [5] мая
    [6] июн
    [7] июл
    [8] авг
    [9] сен
    [10] окт
    [11] ноя
    [12] дек
}

## Notices

sound-switched = { $on ->
    [yes] Звук включён.
   *[no] Звук выключен.
}
round-kept = Прошлая партия сохранена в истории.
round-kept-for-undo = Партия сохранена. «{ undo }» вернёт её.
scores-reset = Счёт сброшен.
link-shared = Ссылка отправлена.
link-copied = Ссылка скопирована.
game-copied = Скопировано. Друг может вставить это в окно игры.
no-clipboard = Буфер обмена недоступен, поэтому ссылка выведена в терминал.

bad-link = Не удаётся открыть запись
link-too-long = { bad-link }: текст длиннее 4 КиБ.
link-has-no-game = { bad-link }: в ней нет партии вида #classic/5-1-9.
link-unknown-game = { bad-link }: «{ $text }» — не classic, vanishing или ultimate.
link-not-a-square = { bad-link }: ход { $number }: «{ $text }» — не клетка от 1 до 9.
link-not-two-digits = { bad-link }: ход { $number }: «{ $text }» — не две цифры от 1 до 9 (поле, затем клетка), например 55.
link-misnumbered = { bad-link }: ход { $number }: номера не соответствуют ходам. Пишите так: 1. 5 1 2. 9 3.
link-is-a-position = Это позиция без ходов. Укажите ходы по порядку, например 5 1 9 или 55 51.
link-past-the-end = { bad-link }: ход { $number }: партия уже окончена.
link-square-taken = { bad-link }: ход { $number }: клетка { $text } уже занята.
link-wrong-board = { bad-link }: ход { $number }: ходить нужно на поле { $digit }.
link-board-closed = { bad-link }: ход { $number }: поле { $digit } закрыто.

storage-damaged = Часть сохранённого повреждена. Она оставлена как есть, остальное на месте.
storage-newer = Часть партий сохранена более новой версией. Они целы, но здесь не видны.
storage-full = Не сохраняется: хранилище заполнено.
storage-blocked = Не сохраняется: хранилище закрыто или только для чтения. Играть можно.
storage-unusable = Не сохраняется: хранилище недоступно. Играть можно.
storage-until-quit = Safari забудет эти партии при выходе. Экспорт их сохранит.
storage-separate = Уже играли в Safari? Сделайте там экспорт, а здесь импорт.
network-name = Компьютер
download-under-way = { $name }: загрузка...
download-stalled = { $name }: загрузка зависла. Проверьте подключение.
download-failed = { $name }: загрузка не удалась. Проверьте подключение.
download-missing = { $name }: сайт не отдал файл. Попробуйте позже.
download-outdated = { $name }: вышла новая версия игры. Обновите страницу.
language-has-no-typeface = На этом компьютере нет шрифта для языка { $name }. Установите, например, Noto Sans.

exported = Экспорт завершён. Файл в загрузках.
exported-to-home = Экспорт завершён. Файл в домашней папке.
not-exported = Не удалось записать файл.
no-file-chosen = Файл не выбран. Если диалог не открылся, установите zenity.
imported = { $count ->
    [0] Импорт завершён. Новых партий нет.
    [one] Добавлена { $count } партия.
    [few] Добавлены { $count } партии.
    [many] Добавлено { $count } партий.
   *[other] Добавлено { $count } партии.
}{ $damaged ->
    [0] {""}
    [one] {" "}Пропущена { $damaged } повреждённая строка.
    [few] {" "}Пропущены { $damaged } повреждённые строки.
    [many] {" "}Пропущено { $damaged } повреждённых строк.
   *[other] {" "}Пропущено { $damaged } повреждённой строки.
}{ $cut ->
    [yes] {" "}Файл обрезан.
   *[no] {""}
}{ $reset ->
    [yes] {" "}Сброшенные здесь очки не вернутся.
   *[no] {""}
}
import-too-large = Файл больше { $limit } МиБ, ничего не импортировано.
import-not-a-journal = Файл создан не экспортом, ничего не импортировано.
import-not-utf-8 = Файл в кодировке UTF-16, ничего не импортировано. Сохраните его в UTF-8.
import-reformatted = Файл переформатирован после экспорта, ничего не импортировано. Нужна одна запись на строку.
import-newer = Файл из более новой версии, ничего не импортировано.
import-unreadable = Файл не читается, ничего не импортировано.

## The web page, before the game has started or after it has stopped. These take no arguments.

page-title = { title }
page-your-turn = Ваш ход - { title }
page-news = Есть новости - { title }
page-loading = Загрузка игры
page-still-loading = Минутку: игра ещё загружается.
page-stalled = Загрузка зависла. Проверьте подключение.
page-old = Этот браузер слишком стар для игры. Нужен Chrome или Edge 96, Firefox 98, Safari 16.4 или новее.
page-old-ios = Игре нужна iOS или iPadOS 16.4 или новее. Обновите устройство в Настройках: другой браузер не поможет.
page-old-android = Этот браузер слишком стар для игры. Откройте её в Chrome 96, Firefox 98 или новее из магазина приложений.
page-wasm = Игре нужен WebAssembly, а здесь он отключён. Разрешите его в настройках безопасности или попробуйте другой браузер.
page-wasm-ios = Игре нужен WebAssembly, а режим блокировки его отключает. Этот сайт можно добавить в исключения.
page-webgl = Игре нужен WebGL2, а в этом браузере его нет или он отключён. Включите аппаратное ускорение или попробуйте другой браузер.
page-download = Не удалось загрузить игру. Проверьте подключение.
page-context = Браузер отключил графику игры. Обновите страницу, чтобы продолжить.
page-crash = Извините, игра остановилась. Обновите страницу, чтобы продолжить.
page-try-again = Повторить
page-reload = Обновить
page-copy = Скопируйте ссылку:
page-paste = Вставьте партию или ссылку:
page-open = Открыть
page-party-code = Введите код турнира:
page-join = Войти
page-close = { close }
