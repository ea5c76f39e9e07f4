# Simplified Chinese. Model-written; en.ftl explains the arguments.

## Names that other messages use

title = 井字棋
game-name = { $game ->
   *[classic] 经典
    [vanishing] 消失
    [ultimate] 终极
}
player-name = { $player ->
   *[person] 双人对战
    [online] 在线好友
    [easy] 简单
    [novice] 新手
    [medium] 中等
    [keen] 熟练
    [sharp] 高手
    [hard] 困难
    [master] 大师
    [expert] 宗师
}
square-name = { $square ->
    [top-left] 左上
    [top-middle] 中上
    [top-right] 右上
    [middle-left] 左中
   *[centre] 中央
    [middle-right] 右中
    [bottom-left] 左下
    [bottom-middle] 中下
    [bottom-right] 右下
}
other-square-name = { $other ->
    [top-left] 左上
    [top-middle] 中上
    [top-right] 右上
    [middle-left] 左中
   *[centre] 中央
    [middle-right] 右中
    [bottom-left] 左下
    [bottom-middle] 中下
    [bottom-right] 右下
}
board-name = { $board ->
    [top-left] 左上
    [top-middle] 中上
    [top-right] 右上
    [middle-left] 左中
   *[centre] 中央
    [middle-right] 右中
    [bottom-left] 左下
    [bottom-middle] 中下
    [bottom-right] 右下
}
board-title = { board-name }棋盘
place = { $board ->
    [none] { square-name }格
   *[other] { board-name }棋盘的{ square-name }格
}
coordinates = { $board ->
    [none] 第{ $row }行第{ $column }列
   *[other] { board-name }棋盘第{ $row }行第{ $column }列
}

## The header and the scoreboard

menu = 菜单
game-picker = 玩法：{ game-name }
rules = 规则
score = 比分
you = 你
chip-name = { $who ->
    [you] 你（{ $mark }）
    [friend] 好友（{ $mark }）
   *[other] 玩家{ $mark }
}
opponent-picker = 对手：{ player-name }
count = { $count }
ties = 平局
not-scored = 不计分
round-not-scored = 本局不计分。
ties-spoken = 平局：{ $count }
wins-spoken = { $who ->
    [you] 你执{ $mark }：{ $count }
    [friend] 好友执{ $mark }：{ $count }
    [computer] 电脑执{ $mark }：{ $count }
   *[other] { $mark }：{ $count }
}

## The status: a headline, and a detail under it

status = { $ended ->
    [yes] { $headline }{ $detail }
   *[no] { $headline }。{ $detail }
}
turn-of = 轮到{ $mark }
your-turn = 轮到你了
computer-thinks = 电脑思考中
computer-not-ready = 电脑还没准备好
mark-wins = { $mark }赢了！
you-win = 你赢了！
first-win = 首次战胜“{ player-name }”
computer-wins = 电脑赢了！
friends-turn = 轮到好友
friend-wins = 好友赢了！
tie = 平局！
review-shows-why = 复盘看看原因吧。
moves-left = 再走{ $count }步就是平局。
play-on-board = 请下在{ board-name }棋盘。
play-on-any-board = 可下在任一未结束的棋盘。
pick-square = 请在{ board-name }棋盘上选一格。
tap-again = 再点一次即可落子。
refused-wait = 请等电脑落子。
refused-friend = 请等好友落子。
refused-watching = 你正在观战，只有对局双方可以落子。
refused-taken = 这一格已经有子了。
refused-fading = 这枚棋子还在，要等那一方再走一步才会消失。
refused-board = 现在不能下这个棋盘。
refused-over = 这一局已经结束。
refused-solved = 这道题已经解完了。
play-computer = 和电脑下
try-level = 试试“{ player-name }”
try-game = 试试{ game-name }模式
fix-mistake = 改正失误

## Live play

invite = 邀请
invite-a-friend = 邀请好友
opening-room = 正在创建房间……
send-this-link = 发送链接，或让好友扫码。之后的每一局都能用它。
link-is-local = 此链接只能在这台电脑上使用。要邀请其他设备，请用服务器的网络地址。
qr-code = 链接的二维码
show-qr-code = 显示二维码
qr-code-needs-server = 二维码需要指向一个网页。请指定有这个游戏的服务器。
as-typed = { $text }
server = 服务器
change-server = 更换服务器
name-a-server = 联机需要服务器，可用“tic-tac-toe serve”启动。请输入或粘贴其地址。
bad-server = 这不是服务器地址。地址应类似 https://example.org 或 192.168.1.5:8080。
paste = 粘贴
paste-link = 粘贴棋谱或链接

connecting = 正在连接
waiting-for-friend = 等待好友加入
room-closed = 未连接
you-are = 你执{ $mark }。
watching = { $resigned ->
    [none] 你正在观战。
   *[other] { $resigned }认输了。你正在观战。
}
take-seat = 执O入座
friend-away = 好友暂时不在，棋局会保留。
friend-is-away = 好友暂时不在。
friend-declined = 好友拒绝了。
friend-left = 好友已离开，但还可以回来。
asks-take-back = 好友想悔一步棋。
asked-take-back = 你已请求悔棋。
asks-next-round = { $another ->
    [yes] 好友想玩{ game-name }模式。
   *[no] 好友想再来一局。
}
asked-next-round = { $another ->
    [yes] 你已邀请好友玩{ game-name }模式。
   *[no] 你已邀请好友再来一局。
}
next-round-is = 下一局是{ game-name }模式。
play-game = 玩{ game-name }模式
resigned = { $you ->
    [yes] 你认输了。
   *[no] 好友认输了。
}
accept = 同意
decline = 拒绝
withdraw = 撤回请求
already-asked = 你已发出请求，好友还没回复。
resign = 认输
resign-question = 这一局要认输吗？
resign-warning = 本局算好友赢，之后可以再来一局。
leave-room-question = 离开这个房间？
leave-room-warning = 你离开后计时仍会继续。超时即输掉本局。
leave = 离开

connection-lost = 连接已断开，正在重试……
awaits-server = 请稍等：服务器还没有回应。
request-not-sent = 连接已断开，恢复后会发送你的请求。
move-not-sent = 连接已断开，恢复后会发送你这一步。
seat-not-saved = 无法保存：刷新或关闭后你会失去座位。
server-unreachable = 连不上服务器，正在重试……
too-many-connections = 你所在的网络连接数过多，正在重试……
moves-coming-back = 服务器丢失了最后几步，好友连上后即可恢复。
tls-untrusted = 这台电脑不信任服务器的证书。
tls-expired = 服务器的证书已过期，或这台电脑的时钟不准。
tls-wrong-name = 服务器的证书属于另一个地址。
tls-failed = 服务器不提供安全连接，请检查地址。
tls-not-built = 此版本的游戏不支持 HTTPS。
room-gone = 房间已不存在。房间在最后一步之后保留30天。
server-too-new = 游戏版本比服务器旧。请更新游戏或刷新页面。
too-many-rooms = 你所在的网络创建了太多房间，请稍后再试。
too-many-watchers = 房间已满。
room-elsewhere = 这个房间在另一台服务器上，请打开它的链接前往。
link-bad-code = 无法打开链接：房间码不完整或有误。请让对方重发。
link-no-server = 无法打开链接：联机需要服务器，但这里没有。

## Characters

creature-name = { $creature ->
   *[chick] 小鸡
    [frog] 青蛙
    [rabbit] 兔子
    [octopus] 章鱼
    [fox] 狐狸
    [robot] 机器人
    [owl] 猫头鹰
    [dragon] 小龙
    [cat] 小猫
    [bear] 小熊
    [mouse] 老鼠
    [penguin] 企鹅
    [elephant] 大象
    [crab] 螃蟹
    [lion] 狮子
    [bee] 蜜蜂
}
colour-name = { $colour ->
   *[yellow] 黄色
    [green] 绿色
    [pink] 粉色
    [purple] 紫色
    [orange] 橙色
    [blue] 蓝色
    [brown] 棕色
    [red] 红色
    [grey] 灰色
    [magenta] 玫红色
    [white] 白色
    [black] 黑色
    [indigo] 靛蓝色
    [turquoise] 青色
    [gold] 金色
    [lime] 黄绿色
}
character-name = { colour-name }{ creature-name }
your-character = 你的角色
creature = 形象
colour = 颜色
done = 完成

## My rooms

my-rooms = 我的房间
more-rooms = 更多房间：{ $count }
rooms-wait = 等你的房间：{ $count }
rooms-limit = 游戏只跟踪最近的房间，每台服务器最多{ $limit }个。
room-is-empty = 还没有人
room-invited = 邀请中
room-friends-turn = 轮到好友
room-asks-take-back = 请求悔棋
room-asks-rematch = 想再来一局
room-asks-other-game = 想换个模式
room-clock-runs = 你正在计时
room-asked-take-back = 你请求了悔棋
room-asked-rematch = 你想再来一局
room-asked-other-game = 你想换个模式
room-won = 你赢了
room-lost = 你输了
room-won-on-time = 对方超时，你赢了
room-lost-on-time = 你超时输了
room-declined = 已拒绝
room-unsent = 尚未发出
room-expired = 已过期
room-seat-lost = 座位已被占
room-not-followed = 未跟踪
room-score = { $wins } : { $losses }
room-spoken = { $first }。{ $second }。{ game-name }模式。{ recent-form }。
room-calls = { $first }：{ $second }。
call-your-turn = { $first }在等你落子。
call-clock-runs = 你正在计时！{ $first }在等你。
call-friends-turn = 轮到{ $first }了。
call-other-game = { $first }想玩{ game-name }模式。
call-resigned = { $first }认输了。
call-result = 对阵{ $first }：{ $second }。
friend-joined = { character-name }加入了房间。
go-there = 前往
forget = 移除
room-forget = { forget }：{ room-spoken }
forget-question = 移除这个房间？
forget-warning = 此设备将永久放弃座位。棋局仍保留在历史记录中。
forget-resigns = 你将认输，本局算{ $first }赢。
forget-cannot-resign = 没有连接，无法认输，{ $first }会一直等下去。
notify-me = 通知我
notifying = 通知已开启
not-notifying = 通知已关闭
notifications-blocked = 通知已被屏蔽。请在浏览器设置中允许此网站发送通知。
notifications-unavailable = 这里无法显示通知，标题仍会提醒你。
notifications-on = 游戏开着时，房间的动态会在这里通知你。

## A room's links

room-link = 房间链接
send-watch-link = 打开此链接只能观战，不能下棋。
invite-again = 重新邀请
other-device = 在其他设备上继续
other-device-title = 其他设备
seat-link-is-private = 此链接仅供你本人使用：打开它的人将以你的身份下棋。本设备的座位也会保留。
seat-link-not-copied = 无法使用剪贴板。请扫码或手动输入链接。
seat-link-is-old = 该链接已无法入座。请在下棋的设备上重新获取。
seat-already-held = 此设备在这个房间已有座位，将继续使用。
seat-was-taken = 你走第一步前离开时，别人坐了你的座位。
own-room = 是我的房间？
own-room-how = 要把座位带到这里，请在下棋的设备上进入这个房间，点“{ room-link }”，再点“{ other-device }”，然后在这里打开那个链接。
watching-own-room = 你正在观战。如果这是你的房间，请在下棋的设备上选择“{ other-device }”。

## The clock

clock = 计时
no-clock = 不计时
clock-name = { $minutes }+{ $seconds }
clock-rule = 计时：每人{ $minutes }分钟，每步加{ $seconds }秒。
clocks-spoken = 剩余时间：X { $first }，O { $second }
clock-is-low = 你只剩最后十秒！
you-ran-out = 你超时了。
friend-ran-out = 好友超时了。
mark-ran-out = { $mark }超时了。

## A party

party = 派对
party-code = 派对代码
party-code-is = { party-code }：{ $text }
party-how-to-join = 扫描图片，或打开 { $text } 并在菜单中选择“{ party-code }”。
party-summary = { game-name }，{ $count }分钟，{ clock-name }
party-guests = 玩家：{ $count }人
party-needs-two = 至少两人才能开始。
party-wait-for-start = 主持人即将开始。
party-scoring = 赢一局得2分，平局得1分。
party-options = 选项
party-length = 时长（分钟）
party-clock = 每方用时：分钟＋每步加秒
party-play-too = 我也玩
party-stop-playing = 不玩了
party-close-door = 关门
party-open-door = 开门
party-start = 开始
party-end = 立即结束
party-end-warning = 进行中的对局不计分。
party-again-warning = 玩家保留，分数清零。如需排名，请先保存。
party-save = 保存为CSV
party-remove = 移除
party-remove-warning = 该玩家将离开并失去分数。点“{ party-close-door }”可防止其再次加入。
party-leave-warning = 派对会继续。今天之内点“{ party }”即可回来主持。
party-resign-warning = 本局判负，已得的分数保留。
party-finish-first = 请先下完本局，或者认输。
party-left-today = 你今天离开过一个派对，位置还留着。
party-go-back = 回去
party-new = 新派对
party-standing = 第{ $number }名，{ party-points }
party-earned = 你得到{ party-points }。
party-opponent = 对手：{ character-name }。
party-versus = { $first }对{ $second }。
party-turn-of = 轮到{ $first }
party-winner = { $first }赢了！
party-shared-win = 并列第一！
party-time-left = 剩余时间：{ $first }
party-pairing = 正在寻找对手
party-paused = 已暂停
party-back = 我回来了
party-last-rounds = 最后的对局
party-over = 派对结束
party-door-closed = 派对已关门，新玩家无法加入。
party-gone = 没有这个代码的派对。请检查代码或询问主持人。
party-bad-code = 派对代码是6位字母和数字。请检查代码或链接。
party-full = 派对已满，上限为{ $limit }人。
party-removed = 主持人已将你移出派对。
party-too-many-guesses = 你的网络输错代码的次数太多。请稍等，或使用链接。
party-other-version = 无法在此服务器上开派对。需要更新服务器或游戏。
party-points = { $count }分

## The buttons under the board

undo = 悔棋
hint = 提示
new-round = 新一局
review = 复盘
play-again = 再来一局
back = 返回
previous-move = 上一步
next-move = 下一步
try-again = 从这里重试
try-again-short = 重试
next-mistake = 下一个失误
next-mistake-short = 失误
show-me = 演示
back-to-round = 回到实战
back-to-round-short = 实战
follow-best-line = 演示最佳变化
follow-best-line-short = 最佳变化
play-on-against = 接着和谁下？

## The board, for screen readers

board = 棋盘
square = { $board ->
    [none] 第{ $row }行第{ $column }列
   *[other] { board-title }，第{ $row }行第{ $column }列
}：{ $mark ->
    [none] 空
   *[other] { $mark }
}{ $vanishing ->
    [yes] ，即将消失
   *[no] {""}
}{ $hinted ->
    [yes] ，提示
   *[no] {""}
}{ $verdict ->
    [none] {""}
   *[other] ，{ $turn }下这里{ verdict }
}{ $played ->
    [yes] ，实战下法
   *[no] {""}
}{ $better ->
    [yes] ，更好的下法
   *[no] {""}
}
square-worth = { $first }，{ $second }
small-board = { board-title }：{ $mark ->
    [none] { $playable ->
        [yes] 可以落子
       *[no] 不能落子
    }
   *[other] 已被{ $mark }拿下
}
sends-to = { $board ->
    [none] { $mark }将可以下在任一未结束的棋盘。
   *[other] 会把{ $mark }送到{ board-name }棋盘。
}
board-is-empty = 棋盘是空的。
last-move-is = 现在最后一步在{ coordinates }。
played = { $mark }下在{ coordinates }。
played-and-won-board = { played }这一步拿下了该棋盘。
played-and-vanished = { played }该方在第{ $gone_row }行第{ $gone_column }列的棋子消失了。

## The coach

looking-for-hint = 正在寻找好棋……
hint-move = 下在{ place }：{ because }。{ also-wins }
answer = { $mark }下在{ place }：{ because }。{ also-wins }
would-answer = { $mark }会下在{ place }：{ because }。{ also-wins }
also-wins = { $wins ->
    [yes] 已是必胜局面。
   *[no] {""}
}
because = { $reason ->
    [wins] 直接获胜
    [blocks] 能堵住一条线
    [forks] 能同时形成两个威胁
    [uses-vanishing] { $opponent }最早的棋子会消失，让出这条线
    [forces-win] { $count }步之内必胜
    [stops-fork] 能防住双杀，也就是同时出现两个威胁
    [keeps-tie] 能保住平局
    [holds-out] 败局已定，这样能撑得最久
    [lost] 只要对方不失误，就无法挽回
    [only-move] 只有这一步可走
    [wins-board] { $stake ->
        [own-line] 能拿下该棋盘，并威胁三盘连线
        [their-line] 能拿下该棋盘，并堵住对方的三盘连线
       *[none] 能拿下该棋盘
    }
    [blocks-board] { $stake ->
        [their-line] 能堵住{ $opponent }，否则丢了该棋盘就输掉整局
       *[none] 能堵住{ $opponent }在该棋盘上的线
    }
    [threatens-board] { $stake ->
        [own-line] 威胁拿下该棋盘，进而赢下整局
       *[none] 威胁拿下该棋盘
    }
    [gives-up-board] 弃掉一个棋盘，换来另一个或选盘权
    [only-safe] 其他下法都会送出棋盘或选盘权
    [sends-into-trap] { $opponent }接着只能送出棋盘或选盘权
    [sends-safely] 把{ $opponent }送到拿不下棋盘的地方
    [sends-harmlessly] 把{ $opponent }送到没得赢、没得堵、也没法威胁的地方
   *[looks-best] 看起来最好，胜算约{ $percent }%
}

side-name = { $who ->
    [you] 你
    [computer] 电脑
    [friend] 好友
   *[person] { $mark }
}
side-title = { side-name }
verdict = { $verdict ->
    [wins] 会赢
    [ties] 会打平
    [loses] 会输
   *[estimate] 胜算约{ $percent }%
}
worth = { $verdict ->
    [wins] { $count }步胜
    [ties] 平局
    [loses] { $count }步负
   *[estimate] { $chance }%
}
numbers = 数值
best-line-is = 最佳变化：{ $text }
moves = 棋谱
no-moves-yet = 点一个格子，试下一步。
listed-move = 第{ $number }步：{ $mark }，{ coordinates }{ $mistake ->
    [yes] ，失误
   *[no] {""}
}{ $variation ->
    [yes] ，属于变化分支
   *[no] {""}
}
no-help-while-live = 这局联机对局结束前，教练不帮任何一方。
mark-played = { $mark }下这里
better-move = 更好
reviewing = 正在分析本局……
review-step = 第{ $number }步，共{ $count }步
review-revised = 第{ $number }步（复核后）
review-end = 本局结束
graph = { side-name }的胜算：这一步为{ $percent }%，最低{ $lowest }%，最高{ $highest }%。
graph-side = { $who ->
    [person] 玩家{ $mark }
   *[other] { side-title }
}

turning-point = 转折点：第{ $number }步
two-lines =
    { $first }
    { $second }
two-sentences = { $first }{ $second }
how-well = { side-title }：{ $sound }步正确，{ $mistakes ->
    [0] 没有失误
   *[other] { $mistakes }次失误
}。
review-nothing-decisive = 看不出哪一步决定了胜负。
review-nothing-yet = 到目前为止，还没有哪一步改变结果。
review-faultless-tie = 完美的平局：双方都没有失误。
review-forced = { side-title }从第一步起就有必胜下法，而且一直没放过。
review-sound = 第{ $number }步{ $reason ->
    [wins] 赢下了本局
    [blocks] 堵住了一条线
    [forks] 形成了双杀：同时有两个威胁
    [uses-vanishing] 瞄准了一条线，{ $opponent }最早的棋子正要从那里消失
    [forces-win] 让{ side-name }保持胜势
    [stops-fork] 防住了双杀
    [keeps-tie] 保住了平局
    [holds-out] 救不了{ side-name }，但能撑得最久
    [lost] 已经救不了{ side-name }
    [only-move] 是唯一可走的一步
    [wins-board] 拿下了一个棋盘
    [blocks-board] 堵住了{ $opponent }在该棋盘上的线
    [threatens-board] 威胁拿下该棋盘
    [gives-up-board] 弃掉一个棋盘，换来另一个或选盘权
    [only-safe] 是唯一不送出棋盘或选盘权的下法
    [sends-into-trap] 逼{ $opponent }送出棋盘或选盘权
    [sends-safely] 把{ $opponent }送到了拿不下棋盘的地方
    [sends-harmlessly] 把{ $opponent }送到了没得赢、没得堵、也没法威胁的地方
   *[looks-best] 看起来不错：{ side-name }的胜算约{ $percent }%
}。{ also-wins }
review-missed-win-in-one = 第{ $number }步，{ side-name }本可以下在{ place }直接获胜。
review-missed-win = 第{ $number }步，{ side-name }错过了胜机：{ remedy }。
review-allowed-fork = 第{ $number }步让对方有了双杀，因此落败：{ remedy }。
review-allowed-trick = 第{ $number }步输在棋子消失上：{ remedy }。
review-lost = 第{ $number }步是败着：{ remedy }。
review-allowed-forced-win = 第{ $number }步让对方有了必胜下法：{ remedy }。
review-allowed-win-in-one = 第{ $number }步让对方一步就能赢：下在{ place }也会输，但能多撑一会儿。
review-settled = 第{ $number }步之后只能打平：{ remedy }。
review-gave-board = 第{ $number }步送出了一个棋盘：{ remedy }。
review-missed-board = 第{ $number }步错过了一个棋盘：{ remedy }。
review-gave-choice = 第{ $number }步让对方可以任选棋盘：{ remedy }。
review-costly = 第{ $number }步让{ side-name }的胜算降到约{ $percent }%：{ remedy }。
remedy = { $better ->
    [blocks] 本该堵住{ place }
    [forks] 若下在{ place }，本可形成双杀
    [only] { after-opening }当时只有改下{ place }才能{ wins-or-holds }
    [two] { after-opening }当时只有改下{ place }或{ other-square-name }格才能{ wins-or-holds }
    [kind] { after-opening }当时只有改下{ kind-name }才能{ wins-or-holds }
    [unproven] 下在{ place }似乎更好
   *[some] { after-opening }若下在{ place }，本可{ wins-or-holds }
}
after-opening = { $opening ->
    [centre] 中央开局后，
    [corner] 占角开局后，
    [side] 占边开局后，
   *[none] {""}
}
kind-name = { $kind ->
   *[centre] 中央
    [corner] 角上
    [side] 边上
}
wins-or-holds = { $wins ->
    [yes] 获胜
   *[no] 守住
}
then-game = { $count ->
    [1] 而现在{ $opponent }下一步就能赢。
   *[other] 而现在{ $opponent }在{ $count }步内就能赢。
}
then-board = 而现在{ $opponent }随即拿下{ board-name }棋盘。
then-later-board = 而现在{ $opponent }迟早能拿下{ board-name }棋盘。
then-tie = 而现在{ $opponent }至少能打平。
then-choice = 而现在{ $opponent }可任选棋盘。
then-threat = 而现在{ $opponent }威胁{ board-name }棋盘。
then-reply = 而现在{ $opponent }抢到{ place }。

showing = { $missed ->
    [yes] 错过的胜机
   *[no] 这一步的后果
}
trying = { $verdict ->
    [none] 试下一步
    [estimate] { side-name }的胜算约{ $percent }%
   *[other] 这样{ side-name }{ verdict }
}

## Puzzles

puzzles = 棋题
daily-puzzle = 每日一题
own-mistakes = 错题本
this-position = 当前局面
recent-days = 最近几天的棋题
course = 课程
streak = { $count }天
daily-spoken = { $solved ->
    [yes] 今天已解出。
   *[no] 今天还没解出。
}连续解题：{ streak }。
lesson-name = { $lesson ->
   *[take-the-win] 一步制胜
    [block] 封堵
    [fork] 双杀
    [stop-a-fork] 防住双杀
    [vanishing-mark] 消失的棋子
    [send-well] 调动对手
    [give-up-a-board] 巧弃棋盘
    [win-by-force] 步步紧逼
}
lesson-idea = { $lesson ->
   *[take-the-win] 先连成自己的线，再管对方的。
    [block] 对方已有两子成线，快堵住。
    [fork] 同时制造两个威胁，对方只能堵一个。
    [stop-a-fork] 对方就要同时形成两个威胁了，别让对方得逞。
    [vanishing-mark] 变淡的棋子会在那一方走下一步时消失，就挡不住了。
    [send-well] 看看每一格会把对方送到哪个棋盘。
    [give-up-a-board] 让对方拿下一个棋盘，看看你会被送到哪里。
    [win-by-force] 找出让对方无法应对的一步。
}
so-many-of = { $number }/{ $count }
lesson-progress = 共{ $count }题，已解出{ $number }题。
puzzle-goal = { $goal ->
   *[win] 执{ $mark }取胜
    [save] 执{ $mark }守住不败
    [estimate] 为{ $mark }找看起来最好的一步
}
puzzle-of-day = 每日一题：{ round-day }
day-spoken = { puzzle-of-day }。{ $solved ->
    [yes] 已解出。
   *[no] 未解出。
}
daily-caption = { title }（{ game-name }）。{ puzzle-of-day }。已解出。{ my-streak }
puzzle-source = { $source ->
    [course] { lesson-name }，{ so-many-of }
    [daily] 每日一题
    [other-day] { puzzle-of-day }
    [own] 出自你的对局，经过旋转或翻转
    [last-round] 出自你的上一局
   *[shared] 可分享的棋题
}
puzzle-spoken = { puzzle-goal }。{ puzzle-source }。
looking-for-puzzle = 正在找题……
skip = 跳过
next-puzzle = 下一题
puzzle-right = { $goal ->
   *[win] 好棋，继续。
    [save] 好棋，稳住。
}
puzzle-wrong = 不是这一步
puzzle-only-ties = 这样只能打平，其实有办法赢。
puzzle-unproven = 也许可行，但无法证明。找一步更有把握的吧。
puzzle-other-idea = 这样也行，但不是本课要练的。
puzzle-is-estimate = 这只是估计：有一两步看起来明显好于其他下法。
solved = 解出来了
streak-is = 你已连续解题{ streak }。
my-streak = 已连续{ streak }。
comes-back = 这道题改天还会出现。
todays-is-waiting = 这是之前的题目，点“{ next-puzzle }”打开今天的。
no-puzzle-over = 无法出题：这一局已经结束。
no-puzzle-nothing = 无法出题：怎么下结果都一样，没有答案可找。
no-puzzle-unproven = 无法出题：无法证明哪一步能取胜或守住，也没有哪一步明显更好。
no-mistakes-left = 暂时没有要练的错题。新错题来自你下完的对局。

## Sheets

close = 关闭
share = 分享
choose-game = 选择玩法
choose-opponent = 想和谁下？
level-rung = { $beaten ->
    [yes] 第{ $number }级，你已经赢过。
   *[no] 第{ $number }级。
}
two-players = 本机双人
your-side = 你执
side = 执{ $mark }
seating = 座位
side-by-side = 并排坐
face-to-face = 面对面

language = 语言
settings = 设置
sound = 声音
on = 开
off = 关
theme = 主题
follow-system = 系统
theme-light = 浅色
theme-dark = 深色
theme-high-contrast = 高对比度
motion = 动画
motion-full = 完整
motion-reduced = 减弱
first-move = 先手
mark = { $mark }
alternate = 轮流

reset-scores = 比分清零
reset-scores-question = 要把比分清零吗？
reset-scores-warning = 所有玩法中、与所有对手的比分都会变为0。对局仍保留在历史记录中。
reset = 清零
erase-round-question = 要删除这一局吗？
erase-round-warning = 这一局将从历史记录中永久删除。比分和错题本会保留。
erase-history = 全部删除
erase-history-question = 要删除全部历史记录吗？
erase-history-warning = 所有对局都将永久删除，包括没下完的。比分和错题本会保留。
erase = 删除
cancel = 取消

## The rules

how-to-play = { game-name }模式怎么玩
got-it = 知道了
watch-again = { $rule }再看一遍。
rule-take-turns = 双方轮流在空格里落子。
rule-three-in-a-row = 横、竖或斜着三子连线就获胜。
rule-full-board = 棋盘下满仍无人连线，就是平局。
rule-three-marks = 每方只能留三枚棋子。最早的一枚先变淡，再消失。
rule-vanished-mark = 要消失的棋子不能用来连线。
rule-sixty-moves = 三子连线就获胜。下满60步算平局。
rule-sends = 你下在哪一格，对方就要去对应位置的棋盘下。
rule-small-board = 三子连线拿下小棋盘。被送到已结束的棋盘时，可任选棋盘。
rule-three-boards = 拿下的三个棋盘连成一线，就赢得本局。

keys = 快捷键
keys-digits = 1到9：落子或选择棋盘。
keys-arrows = 方向键：移动，或逐步复盘。
keys-press = 回车或空格：落子或按下按钮。
keys-tab = Tab：下一个控件。Esc：返回。
keys-round = N：新一局。U或Ctrl+Z：悔棋。
keys-coach = H：提示或数值。R：复盘。M：静音。

## History

history = 历史记录
export = 导出
import = 导入
history-is-empty = 你下的每一局都会保存在这里。
history-has-none-of = 还没有{ game-name }模式的对局。
all-games = 全部
recent-results = 近期战绩
short-rounds = 未下完的短局：{ $count }
recent-form = { $player ->
    [person] X胜{ $wins }局，平{ $ties }局，O胜{ $losses }局
   *[other] { $wins }胜{ $ties }平{ $losses }负
}
recent-form-spoken = { player-name }，最近{ $count }局。{ recent-form }。
round-result = { $finish ->
    [none] 未下完
    [tie] 平局
   *[other] { $player ->
        [person] { $mark }赢了
       *[other] { $resigned ->
            [yes] { $finish ->
                [win] 好友认输了
               *[loss] 你认输了
            }
            [time] { $finish ->
                [win] 对方超时，你赢了
               *[loss] 超时告负
            }
           *[no] { $finish ->
                [win] 你赢了
               *[loss] 你输了
            }
        }
    }
}
round-players = { game-name }模式，{ $player ->
    [person] 双人对战
    [online] 对战在线好友
   *[other] 对战{ player-name }级电脑
}
round-day = { $ago ->
    [0] 今天
    [1] 昨天
   *[other] { $year ->
        [none] {""}
       *[other] { $year }年
    }{ month-name }{ $day }日
}
round-spoken = { round-result }。{ round-players }。{ round-day }。
round-erase = 删除：{ round-spoken }
round-rejoin = 回到房间：{ round-spoken }
round-damaged = 这一局的记录已损坏。
month-name = { $month ->
   *[1] 1月
    [2] 2月
    [3] 3月
    [4] 4月
    [5] 5月
    [6] 6月
    [7] 7月
    [8] 8月
    [9] 9月
    [10] 10月
    [11] 11月
    [12] 12月
}

## Notices

sound-switched = { $on ->
    [yes] 声音已打开。
   *[no] 声音已关闭。
}
round-kept = 上一局已存入历史记录。
round-kept-for-undo = 你的对局已保留，点“{ undo }”即可回去。
scores-reset = 比分已清零。
link-shared = 链接已分享。
link-copied = 链接已复制。
game-copied = 已复制。好友可以粘贴到自己的游戏窗口。
no-clipboard = 无法使用剪贴板，链接已输出到终端。

bad-link = 无法打开
link-too-long = { bad-link }：内容超过了4 KiB。
link-has-no-game = { bad-link }：其中没有类似 #classic/5-1-9 的棋局。
link-unknown-game = { bad-link }：“{ $text }”不是classic、vanishing或ultimate。
link-not-a-square = { bad-link }：第{ $number }步的“{ $text }”不是1到9的格子编号。
link-not-two-digits = { bad-link }：第{ $number }步的“{ $text }”应为两个1到9的数字，先棋盘后格子，如55。
link-misnumbered = { bad-link }：第{ $number }步的序号与步数不符。请写成“1. 5 1 2. 9 3”。
link-is-a-position = 这只是局面，没有棋步。请按顺序写出每一步，如“5 1 9”或“55 51”。
link-past-the-end = { bad-link }：走第{ $number }步时，棋局已经结束。
link-square-taken = { bad-link }：走第{ $number }步时，{ $text }号格已经有子。
link-wrong-board = { bad-link }：第{ $number }步必须下在{ $digit }号棋盘。
link-board-closed = { bad-link }：走第{ $number }步时，{ $digit }号棋盘已经结束。

storage-damaged = 部分存档已损坏。损坏部分保持原样，其余的都在这里。
storage-newer = 有些对局由更新的版本保存。它们完好无损，但不在这里显示。
storage-full = 无法保存：存储空间已满。
storage-blocked = 无法保存：存储被禁用或为只读。你可以继续玩。
storage-unusable = 无法保存：存储不可用。你可以继续玩。
storage-until-quit = Safari退出后会忘记这些对局。导出即可保留。
storage-separate = 在Safari里玩过？在那里导出，再在这里导入。
network-name = 电脑对手
download-under-way = { $name }：正在下载……
download-stalled = { $name }：下载停住了，请检查网络连接。
download-failed = { $name }：下载失败，请检查网络连接。
download-missing = { $name }：网站没有发来文件，请稍后再试。
download-outdated = { $name }：游戏已有新版本，请刷新页面。
language-has-no-typeface = 这台电脑没有{ $name }的字体，请安装Noto Sans等字体。

exported = 已导出，文件在下载文件夹里。
exported-to-home = 已导出，文件在你的主文件夹里。
not-exported = 无法写入文件。
no-file-chosen = 未选择文件。如果没有弹出对话框，请安装zenity。
imported = { $count ->
    [0] 导入完成，没有新的对局。
   *[other] 已导入{ $count }局。
}{ $damaged ->
    [0] {""}
   *[other] 跳过了{ $damaged }行损坏的记录。
}{ $cut ->
    [yes] 文件不完整，缺少一部分内容。
   *[no] {""}
}{ $reset ->
    [yes] 已在这里清零的比分不会恢复。
   *[no] {""}
}
import-too-large = 文件超过{ $limit } MiB，未导入任何内容。
import-not-a-journal = 文件不是用“导出”生成的，未导入任何内容。
import-not-utf-8 = 文件是UTF-16编码，未导入任何内容。请另存为UTF-8。
import-reformatted = 文件在导出后被重新排版，未导入任何内容。每行须为一条记录。
import-newer = 文件来自更新的版本，未导入任何内容。
import-unreadable = 无法读取文件，未导入任何内容。

## The web page, before the game has started or after it has stopped. These take no arguments.

page-title = { title }
page-your-turn = 轮到你了 - { title }
page-news = 有新动态 - { title }
page-loading = 正在加载游戏
page-still-loading = 请稍等，游戏还在加载。
page-stalled = 下载停住了，请检查网络连接。
page-old = 浏览器版本太旧，无法运行游戏。需要Chrome或Edge 96、Firefox 98、Safari 16.4或更新版本。
page-old-ios = 游戏需要iOS或iPadOS 16.4或更新版本。请在“设置”中更新设备，换浏览器没有用。
page-old-android = 浏览器版本太旧，无法运行游戏。请从应用商店安装Chrome 96、Firefox 98或更新版本后打开。
page-wasm = 游戏需要WebAssembly，但它已被关闭。请在浏览器的安全设置中允许，或换一个浏览器。
page-wasm-ios = 游戏需要WebAssembly，但锁定模式会关闭它。可以把本网站排除在该模式之外。
page-webgl = 游戏需要WebGL2，但此浏览器不支持或已将其关闭。请开启硬件加速，或换一个浏览器。
page-download = 游戏下载失败，请检查网络连接。
page-context = 浏览器中断了游戏的画面显示。刷新即可继续玩。
page-crash = 抱歉，游戏已停止运行。刷新即可继续玩。
page-try-again = 重试
page-reload = 刷新
page-copy = 复制此链接：
page-paste = 粘贴棋谱或链接：
page-open = 打开
page-party-code = 输入派对代码：
page-join = 加入
page-close = { close }
