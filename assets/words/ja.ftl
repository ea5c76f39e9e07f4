# Japanese. Model-written; en.ftl explains the arguments.

## Names that other messages use

title = 三目並べ
game-name = { $game ->
   *[classic] 通常版
    [vanishing] 消滅版
    [ultimate] 究極版
}
player-name = { $player ->
   *[person] 2人対戦
    [online] 友だち対戦
    [easy] 入門
    [novice] 初級
    [medium] 中級
    [keen] 中上級
    [sharp] 上級
    [hard] 強豪
    [master] 達人
    [expert] 最強
}
square-name = { $square ->
    [top-left] 左上
    [top-middle] 上中央
    [top-right] 右上
    [middle-left] 左中央
   *[centre] 中央
    [middle-right] 右中央
    [bottom-left] 左下
    [bottom-middle] 下中央
    [bottom-right] 右下
}
other-square-name = { $other ->
    [top-left] 左上
    [top-middle] 上中央
    [top-right] 右上
    [middle-left] 左中央
   *[centre] 中央
    [middle-right] 右中央
    [bottom-left] 左下
    [bottom-middle] 下中央
    [bottom-right] 右下
}
board-name = { $board ->
    [top-left] 左上
    [top-middle] 上中央
    [top-right] 右上
    [middle-left] 左中央
   *[centre] 中央
    [middle-right] 右中央
    [bottom-left] 左下
    [bottom-middle] 下中央
    [bottom-right] 右下
}
board-title = { board-name }の盤
place = { $board ->
    [none] { square-name }
   *[other] { board-name }の盤の{ square-name }
}
coordinates = { $board ->
    [none] { $row }行{ $column }列
   *[other] { board-name }の盤の{ $row }行{ $column }列
}

## The header and the scoreboard

menu = メニュー
game-picker = ゲーム：{ game-name }
rules = ルール
score = スコア
you = あなた
chip-name = { $who ->
    [you] あなた({ $mark })
    [friend] 友だち({ $mark })
   *[other] { $mark }側
}
opponent-picker = 対戦相手：{ player-name }
count = { $count }
ties = 引分
not-scored = 集計外
round-not-scored = この対局はスコアに入りません。
ties-spoken = 引き分け：{ $count }
wins-spoken = { $who ->
    [you] あなた（{ $mark }）：{ $count }勝
    [friend] 友だち（{ $mark }）：{ $count }勝
    [computer] CPU（{ $mark }）：{ $count }勝
   *[other] { $mark }：{ $count }勝
}

## The status: a headline, and a detail under it

status = { $ended ->
    [yes] { $headline }{ $detail }
   *[no] { $headline }。{ $detail }
}
turn-of = { $mark }の番
your-turn = あなたの番
computer-thinks = CPUが考え中
computer-not-ready = CPUは準備中
mark-wins = { $mark }の勝ち！
you-win = あなたの勝ち！
first-win = { player-name }に初勝利
computer-wins = CPUの勝ち！
friends-turn = 友だちの番
friend-wins = 友だちの勝ち！
tie = 引き分け！
review-shows-why = 敗因は「検討」で。
moves-left = あと{ $count }手で引き分けです。
play-on-board = { board-name }の盤に打ちましょう。
play-on-any-board = 未決着の盤ならどこでも打てます。
pick-square = 次に{ board-name }の盤のマスを選びましょう。
tap-again = もう一度タップすると打てます。
refused-wait = CPUが打つまでお待ちください。
refused-friend = 友だちが打つまでお待ちください。
refused-watching = 観戦中です。打てるのは対局者の2人だけです。
refused-taken = そのマスは埋まっています。
refused-fading = そのマークはまだ残っています。持ち主が次に打つと消えます。
refused-board = その盤には今は打てません。
refused-over = この対局は終わりました。
refused-solved = この問題はもう解けています。
play-computer = CPUと対戦
try-level = { player-name }に挑戦
try-game = { game-name }に挑戦
fix-mistake = ミスを直す

## Live play

invite = 招待
invite-a-friend = 友だちを招待
opening-room = ルームを作成中…
send-this-link = リンクを送るか、コードを読み取ってもらいましょう。何局でも使えます。
link-is-local = このリンクはこのパソコン専用です。ほかの端末を招くには、サーバーのネットワークアドレスを使います。
qr-code = リンクのQRコード
show-qr-code = QRコードで表示
qr-code-needs-server = QRコードには開くページが必要です。ゲームのあるサーバーを指定してください。
as-typed = { $text }
server = サーバー
change-server = サーバーを変更
name-a-server = 通信対戦にはサーバーが必要です（「tic-tac-toe serve」で起動）。アドレスを入力するか貼り付けてください。
bad-server = サーバーのアドレスではありません。例：https://example.org、192.168.1.5:8080
paste = 貼り付け
paste-link = 棋譜やリンクを貼る

connecting = 接続中
waiting-for-friend = 友だちを待っています
room-closed = 未接続
you-are = あなたは{ $mark }です。
watching = { $resigned ->
    [none] 観戦中です。
   *[other] { $resigned }が降参しました。観戦中です。
}
take-seat = Oで参加
friend-away = 友だちは離席中です。対局はそのまま残ります。
friend-is-away = 友だちは離席中です。
friend-declined = 友だちに断られました。
friend-left = 友だちが退出しました。あとで戻ることもできます。
asks-take-back = 友だちが「待った」を頼んでいます。
asked-take-back = 「待った」を頼みました。
asks-next-round = { $another ->
    [yes] 友だちから{ game-name }のお誘いです。
   *[no] 友だちから再戦のお誘いです。
}
asked-next-round = { $another ->
    [yes] 友だちを{ game-name }に誘いました。
   *[no] 友だちに再戦を申し込みました。
}
next-round-is = 次の対局は{ game-name }です。
play-game = { game-name }で遊ぶ
resigned = { $you ->
    [yes] 降参しました。
   *[no] 友だちが降参しました。
}
accept = 受ける
decline = 断る
withdraw = リクエストを取り消す
already-asked = すでに依頼しました。返事を待っています。
resign = 降参
resign-question = この対局を降参しますか？
resign-warning = 友だちの勝ちになります。そのあと再戦できます。
leave-room-question = ルームを退出しますか？
leave-room-warning = 退出中も時計は進みます。時間切れになると負けです。
leave = 退出

connection-lost = 接続が切れました。再接続中…
awaits-server = サーバーの応答を待っています。少々お待ちください。
request-not-sent = 接続がありません。つながり次第リクエストを送ります。
move-not-sent = 接続がありません。つながり次第この手を送ります。
seat-not-saved = 保存できません：再読み込みや終了をすると席を失います。
server-unreachable = サーバーにつながりません。再試行中…
too-many-connections = このネットワークからの接続が多すぎます。再試行中…
moves-coming-back = サーバーが直近の手を失いました。友だちが接続すると元に戻ります。
tls-untrusted = このパソコンはサーバーの証明書を信頼していません。
tls-expired = サーバーの証明書が期限切れか、このパソコンの時計がずれています。
tls-wrong-name = サーバーの証明書は別のアドレスのものです。
tls-failed = サーバーと安全に接続できません。アドレスを確かめてください。
tls-not-built = このゲームはHTTPSなしでビルドされています。
room-gone = このルームはもうありません。ルームの期限は最後の手から30日間です。
server-too-new = ゲームがサーバーより古いようです。更新するか、ページを再読み込みしてください。
too-many-rooms = このネットワークからのルーム作成が多すぎます。あとでお試しください。
too-many-watchers = このルームは満員です。
room-elsewhere = このルームは別のサーバーにあります。リンクを開いて移動してください。
link-bad-code = リンクを開けません：コードが不完全か誤りです。もう一度送ってもらいましょう。
link-no-server = リンクを開けません：通信対戦に必要なサーバーがここにはありません。

## Characters

creature-name = { $creature ->
   *[chick] ヒヨコ
    [frog] カエル
    [rabbit] ウサギ
    [octopus] タコ
    [fox] キツネ
    [robot] ロボット
    [owl] フクロウ
    [dragon] ドラゴン
    [cat] ネコ
    [bear] クマ
    [mouse] ネズミ
    [penguin] ペンギン
    [elephant] ゾウ
    [crab] カニ
    [lion] ライオン
    [bee] ハチ
}
colour-name = { $colour ->
   *[yellow] 黄色
    [green] 緑
    [pink] ピンク
    [purple] 紫
    [orange] オレンジ
    [blue] 青
    [brown] 茶色
    [red] 赤
    [grey] 灰色
    [magenta] 赤紫
    [white] 白
    [black] 黒
    [indigo] 藍色
    [turquoise] 青緑
    [gold] 金色
    [lime] 黄緑
}
character-name = { colour-name }の{ creature-name }
your-character = あなたのキャラ
creature = 生きもの
colour = 色
done = 完了

## My rooms

my-rooms = マイルーム
more-rooms = ほかのルーム：{ $count }
rooms-wait = あなたを待っているルーム：{ $count }
rooms-limit = 更新されるのは新しいルームだけで、サーバーごとに{ $limit }件までです。
room-is-empty = まだ誰もいません
room-invited = 招待中
room-friends-turn = 友だちの番
room-asks-take-back = 「待った」の依頼
room-asks-rematch = 再戦のお誘い
room-asks-other-game = 別ゲームのお誘い
room-clock-runs = 持ち時間が減少中
room-asked-take-back = 待ったを依頼中
room-asked-rematch = 再戦を依頼中
room-asked-other-game = 別ゲームを提案中
room-won = あなたの勝ち
room-lost = あなたの負け
room-won-on-time = 相手が時間切れ
room-lost-on-time = あなたが時間切れ
room-declined = 断られました
room-unsent = 未送信
room-expired = 期限切れ
room-seat-lost = 席が埋まりました
room-not-followed = 更新されません
room-score = { $wins } : { $losses }
room-spoken = { $first }。{ $second }。{ game-name }。{ recent-form }。
room-calls = { $first }：{ $second }。
call-your-turn = { $first }があなたの手を待っています。
call-clock-runs = { $first }戦の持ち時間が減っています。
call-friends-turn = { $first }の番です。
call-other-game = { $first }から{ game-name }のお誘いです。
call-resigned = { $first }が降参しました。
call-result = { $first }戦：{ $second }。
friend-joined = { character-name }が参加しました。
go-there = 移動
forget = 削除
room-forget = { forget }：{ room-spoken }
forget-question = ルームを削除しますか？
forget-warning = この端末の席は元に戻せません。対局は履歴に残ります。
forget-resigns = この対局は降参となり、{ $first }の勝ちになります。
forget-cannot-resign = 接続がないため降参できず、{ $first }は待ち続けることになります。
notify-me = 通知する
notifying = 通知オン
not-notifying = 通知オフ
notifications-blocked = 通知がブロックされています。ブラウザの設定でこのサイトに許可してください。
notifications-unavailable = ここでは通知を表示できません。タイトルでお知らせします。
notifications-on = ゲームを開いている間、ルームの動きをここでお知らせします。

## A room's links

room-link = ルームのリンク
send-watch-link = このリンクでは観戦だけができます。
invite-again = もう一度招待
other-device = 別の端末で続ける
other-device-title = 別の端末
seat-link-is-private = あなた専用のリンクです。開いた人はあなたとして打てます。この端末の席も残ります。
seat-link-not-copied = クリップボードを使えません。コードを読み取るか、リンクを入力してください。
seat-link-is-old = このリンクでは席に着けません。対局中の端末で新しく表示してください。
seat-already-held = この端末にはすでに席があるため、その席を使います。
seat-was-taken = 最初の手を打つ前の離席中に、ほかの人が席に着きました。
own-room = 自分のルーム？
own-room-how = 席をこちらに移すには、対局中の端末でこのルームを開きます。「{ room-link }」から「{ other-device }」を選び、そのリンクをここで開いてください。
watching-own-room = 観戦中です。自分のルームなら、対局中の端末で「{ other-device }」を選びます。

## The clock

clock = 持ち時間
no-clock = 時間制限なし
clock-name = { $minutes }+{ $seconds }
clock-rule = 持ち時間は各{ $minutes }分、1手ごとに{ $seconds }秒追加。
clocks-spoken = 残り時間：X { $first }、O { $second }
clock-is-low = 残り10秒です！
you-ran-out = 時間切れです。
friend-ran-out = 友だちが時間切れになりました。
mark-ran-out = { $mark }が時間切れになりました。

## A party

party = パーティー
party-code = パーティーのコード
party-code-is = { party-code }：{ $text }
party-how-to-join = 画像を読み取るか、{ $text } を開いてメニューの「{ party-code }」を選びます。
party-summary = { game-name }・{ $count }分・{ clock-name }
party-guests = 参加者：{ $count }人
party-needs-two = 2人そろうと始められます。
party-wait-for-start = まもなく始まります。
party-scoring = 勝ちは2点、引き分けは1点です。
party-options = ルール設定
party-length = 遊ぶ時間（分）
party-clock = 持ち時間：分＋一手ごとの加算秒
party-play-too = 参加する
party-stop-playing = 参加をやめる
party-close-door = 締め切る
party-open-door = 受付再開
party-start = 開始
party-end = 終了する
party-end-warning = 対局中の分は点になりません。
party-again-warning = 参加者はそのままで、点は消えます。必要なら先に順位を保存してください。
party-save = CSVで保存
party-remove = 退出させる
party-remove-warning = この参加者は退出し、点を失います。「{ party-close-door }」で再参加を防げます。
party-leave-warning = パーティーは続きます。今日中なら「{ party }」からホストとして戻れます。
party-resign-warning = この対局は負けになります。点はそのままです。
party-finish-first = 先にこの対局を終えるか、投了してください。
party-left-today = 今日退出したパーティーに、席が残っています。
party-go-back = 戻る
party-new = 新しく開く
party-standing = { $number }位・{ party-points }
party-earned = { party-points }獲得。
party-opponent = 相手は{ character-name }。
party-versus = { $first }対{ $second }。
party-turn-of = { $first }の番
party-winner = { $first }の勝ち！
party-shared-win = 同点優勝！
party-time-left = 残り時間：{ $first }
party-pairing = 相手を探しています
party-paused = 休憩中
party-back = 戻りました
party-last-rounds = 最後の対局中
party-over = パーティー終了
party-door-closed = 受付は締め切られています。
party-gone = そのコードのパーティーはありません。確かめるか、ホストに聞いてください。
party-bad-code = コードは英数字6文字です。コードかリンクを確かめてください。
party-full = 満員です。定員は{ $limit }人です。
party-removed = ホストにより退出になりました。
party-too-many-guesses = このネットワークからの入力ミスが多すぎます。少し待つか、リンクを使ってください。
party-other-version = このサーバーではパーティーを開けません。サーバーかゲームの更新が必要です。
party-points = { $count }点

## The buttons under the board

undo = 待った
hint = ヒント
new-round = 新規対局
review = 検討
play-again = もう一局
back = 戻る
previous-move = 前の手
next-move = 次の手
try-again = ここからやり直す
try-again-short = やり直す
next-mistake = 次のミス
next-mistake-short = ミスへ
show-me = 実演
back-to-round = 実戦に戻る
back-to-round-short = 実戦
follow-best-line = 最善手順をたどる
follow-best-line-short = 最善手順
play-on-against = 続きを誰と打つ？

## The board, for screen readers

board = 盤
square = { $board ->
    [none] { $row }行{ $column }列
   *[other] { board-title }、{ $row }行{ $column }列
}：{ $mark ->
    [none] 空き
   *[other] { $mark }
}{ $vanishing ->
    [yes] 、次に消える
   *[no] {""}
}{ $hinted ->
    [yes] 、ヒント
   *[no] {""}
}{ $verdict ->
    [none] {""}
   *[other] 、{ $turn }が打つと{ verdict }
}{ $played ->
    [yes] 、実際の手
   *[no] {""}
}{ $better ->
    [yes] 、より良い手
   *[no] {""}
}
square-worth = { $first }、{ $second }
small-board = { board-title }：{ $mark ->
    [none] { $playable ->
        [yes] 打てます
       *[no] 打てません
    }
   *[other] { $mark }が獲得
}
sends-to = { $board ->
    [none] { $mark }は未決着の盤ならどこでも打てます。
   *[other] { $mark }を{ board-name }の盤へ送ります。
}
board-is-empty = 盤には何もありません。
last-move-is = 最後の手は{ coordinates }になりました。
played = { $mark }が{ coordinates }に打ちました。
played-and-won-board = { played }これで盤を取りました。
played-and-vanished = { played }{ $gone_row }行{ $gone_column }列のマークが消えました。

## The coach

looking-for-hint = 良い手を探しています…
hint-move = おすすめは{ place }。{ because }。{ also-wins }
answer = { $mark }は{ place }へ。{ because }。{ also-wins }
would-answer = { $mark }なら{ place }へ。{ because }。{ also-wins }
also-wins = { $wins ->
    [yes] これで必勝です。
   *[no] {""}
}
because = { $reason ->
    [wins] これで勝ちです
    [blocks] リーチを止める手です
    [forks] リーチが同時に2つできます
    [uses-vanishing] { $opponent }の一番古いマークが消え、列が空きます
    [forces-win] { $count }手以内に必ず勝てます
    [stops-fork] リーチが2つできる両狙いを防ぐ手です
    [keeps-tie] 引き分けを保てます
    [holds-out] 負けは避けられませんが、一番長く粘れます
    [lost] 最善で応じられると負けは避けられません
    [only-move] ほかに打てる手がありません
    [wins-board] { $stake ->
        [own-line] その盤を取り、盤の並びでもリーチです
        [their-line] その盤を取り、相手の盤の並びも止めます
       *[none] その盤を取れます
    }
    [blocks-board] { $stake ->
        [their-line] 取られると{ $opponent }の勝ちになる盤を守ります
       *[none] その盤で{ $opponent }のリーチを止めます
    }
    [threatens-board] { $stake ->
        [own-line] 取れば勝ちになる盤でリーチです
       *[none] その盤でリーチになります
    }
    [gives-up-board] 盤を1つ譲り、別の盤か盤の選択権を得ます
    [only-safe] ほかの手では盤か盤の選択権を渡します
    [sends-into-trap] { $opponent }は盤か盤の選択権を渡すしかありません
    [sends-safely] { $opponent }を、すぐには取れない盤へ送ります
    [sends-harmlessly] { $opponent }を、取る手も守る手もリーチもない盤へ送ります
   *[looks-best] 勝率約{ $percent }%で、一番良さそうです
}

side-name = { $who ->
    [you] あなた
    [computer] CPU
    [friend] 友だち
   *[person] { $mark }
}
side-title = { side-name }
verdict = { $verdict ->
    [wins] 勝ち
    [ties] 引き分け
    [loses] 負け
   *[estimate] 勝率約{ $percent }%
}
worth = { $verdict ->
    [wins] { $count }手で勝ち
    [ties] 引き分け
    [loses] { $count }手で負け
   *[estimate] { $chance }%
}
numbers = 評価値
best-line-is = 最善手順：{ $text }
moves = 棋譜
no-moves-yet = マスをタップして手を試しましょう。
listed-move = { $number }手目：{ $mark }、{ coordinates }{ $mistake ->
    [yes] 、ミス
   *[no] {""}
}{ $variation ->
    [yes] 、変化手順
   *[no] {""}
}
no-help-while-live = この通信対戦が終わるまで、コーチは誰にも助言しません。
mark-played = { $mark }の手
better-move = 改善手
reviewing = 対局を分析中…
review-step = { $number }手目（全{ $count }手）
review-revised = { $number }手目（再検討）
review-end = 対局終了
graph = { side-name }の勝率：この手で{ $percent }%、最低{ $lowest }%、最高{ $highest }%。
graph-side = { $who ->
    [person] { $mark }側
   *[other] { side-title }
}

turning-point = 分かれ目：{ $number }手目
two-lines =
    { $first }
    { $second }
two-sentences = { $first }{ $second }
how-well = { side-title }：正しい手{ $sound }回、{ $mistakes ->
    [0] ミスなし
   *[other] ミス{ $mistakes }回
}。
review-nothing-decisive = 決め手になった一手はなさそうです。
review-nothing-yet = ここまで、結果を変えた手はありません。
review-faultless-tie = お互いミスのない、見事な引き分けです。
review-forced = { side-title }には初手から必勝の手順があり、最後まで逃しませんでした。
review-sound = { $number }手目{ $reason ->
    [wins] で勝ちが決まりました
    [blocks] でリーチを止めました
    [forks] で2つのリーチを作る両狙いをかけました
    [uses-vanishing] は、{ $opponent }の一番古いマークが消える列を狙いました
    [forces-win] で{ side-name }は勝ち筋を保ちました
    [stops-fork] で両狙いを防ぎました
    [keeps-tie] で引き分けを保ちました
    [holds-out] でも{ side-name }の負けは避けられませんが、一番長く粘れる手でした
    [lost] でも{ side-name }の負けは避けられませんでした
    [only-move] は、ほかに打てる手がありませんでした
    [wins-board] で盤を1つ取りました
    [blocks-board] でその盤の{ $opponent }のリーチを止めました
    [threatens-board] でその盤にリーチをかけました
    [gives-up-board] は盤を1つ譲り、別の盤か盤の選択権を得る手でした
    [only-safe] は、盤も盤の選択権も渡さない唯一の手でした
    [sends-into-trap] で、{ $opponent }は盤か盤の選択権を渡すしかなくなりました
    [sends-safely] で{ $opponent }を、すぐには取れない盤へ送りました
    [sends-harmlessly] で{ $opponent }を、取る手も守る手もリーチもない盤へ送りました
   *[looks-best] は良さそうです。{ side-name }の勝率は約{ $percent }%です
}。{ also-wins }
review-missed-win-in-one = { $number }手目、{ side-name }は{ place }に打てばその場で勝ちでした。
review-missed-win = { $number }手目で{ side-name }は勝ちを逃しました。{ remedy }。
review-allowed-fork = { $number }手目で両狙いを許したのが敗因。{ remedy }。
review-allowed-trick = { $number }手目、消えるマークが敗因に。{ remedy }。
review-lost = { $number }手目が敗因です。{ remedy }。
review-allowed-forced-win = { $number }手目で相手が必勝に。{ remedy }。
review-allowed-win-in-one = { $number }手目で相手に即勝ちを許しました。{ place }でも負けですが、もっと粘れました。
review-settled = { $number }手目で引き分け止まりに。{ remedy }。
review-gave-board = { $number }手目で盤を渡しました。{ remedy }。
review-missed-board = { $number }手目で盤を取り逃しました。{ remedy }。
review-gave-choice = { $number }手目で盤の選択権を渡しました。{ remedy }。
review-costly = { $number }手目で{ side-name }の勝率は約{ $percent }%に。{ remedy }。
remedy = { $better ->
    [blocks] { place }をふさぐべきでした
    [forks] { place }なら両狙いにできました
    [only] { after-opening }{ wins-or-holds }のは{ place }だけでした
    [two] { after-opening }{ wins-or-holds }のは{ place }か{ other-square-name }だけでした
    [kind] { after-opening }{ wins-or-holds }のは{ kind-name }だけでした
    [unproven] { place }のほうが良さそうです
   *[some] { after-opening }{ place }に打っていれば{ wins-or-holds }局面です
}
after-opening = { $opening ->
    [centre] 初手が中央のとき、
    [corner] 初手が角のとき、
    [side] 初手が辺のとき、
   *[none] {""}
}
kind-name = { $kind ->
   *[centre] 中央
    [corner] 角
    [side] 辺
}
wins-or-holds = { $wins ->
    [yes] 勝てた
   *[no] しのげた
}
then-game = { $count ->
    [1] 実戦の手だと次に{ $opponent }が勝ちます。
   *[other] 実戦の手だと{ $opponent }が{ $count }手以内に勝ちます。
}
then-board = 実戦の手だと次に{ $opponent }が{ board-name }の盤を取ります。
then-later-board = 実戦の手だと{ $opponent }はのちに{ board-name }の盤を取れます。
then-tie = 実戦の手だと{ $opponent }は引き分け以上が確定です。
then-choice = 実戦の手だと{ $opponent }は好きな盤に打てます。
then-threat = 実戦の手だと{ $opponent }が{ board-name }の盤でリーチをかけます。
then-reply = 実戦の手だと{ $opponent }に{ place }を取られます。

showing = { $missed ->
    [yes] 逃した勝ち筋
   *[no] その手だとこうなる
}
trying = { $verdict ->
    [none] 試しの一手
    [estimate] { side-name }の勝率約{ $percent }%
    [ties] これだと引き分け
   *[other] これだと{ side-name }の{ verdict }
}

## Puzzles

puzzles = パズル
daily-puzzle = 今日のパズル
own-mistakes = ミスの復習
this-position = この局面
recent-days = この1週間のパズル
course = レッスン
streak = { $count }日
daily-spoken = { $solved ->
    [yes] 今日はクリア済み。
   *[no] 今日は未クリア。
}連続記録：{ streak }。
lesson-name = { $lesson ->
   *[take-the-win] 決め手
    [block] 止める
    [fork] 両狙い
    [stop-a-fork] 両狙い阻止
    [vanishing-mark] 消滅マーク
    [send-well] 上手に送る
    [give-up-a-board] 盤を譲る
    [win-by-force] 必勝手順
}
lesson-idea = { $lesson ->
   *[take-the-win] 相手の列より先に、自分の列を完成させましょう。
    [block] 相手が2つ並べてリーチです。止めましょう。
    [fork] リーチを同時に2つ作る両狙いなら、相手は片方しか止められません。
    [stop-a-fork] 相手が両狙いをかけようとしています。防ぎましょう。
    [vanishing-mark] 薄いマークは持ち主の次の手で消え、列をふさげなくなります。
    [send-well] どのマスが相手をどの盤へ送るか見てみましょう。
    [give-up-a-board] 盤を1つ取らせて、自分がどこへ送られるか見てみましょう。
    [win-by-force] 相手がどう応じても勝てる手を探しましょう。
}
so-many-of = { $number }/{ $count }
lesson-progress = { $count }問中{ $number }問クリア。
puzzle-goal = { $goal ->
   *[win] { $mark }で勝とう
    [save] { $mark }で守りきろう
    [estimate] { $mark }の有力な手を探そう
}
puzzle-of-day = 日替わりパズル：{ round-day }
day-spoken = { puzzle-of-day }。{ $solved ->
    [yes] クリア。
   *[no] 未クリア。
}
daily-caption = { title }（{ game-name }）。{ puzzle-of-day }。クリア。{ my-streak }
puzzle-source = { $source ->
    [course] { lesson-name }、{ so-many-of }
    [daily] 今日のパズル
    [other-day] { puzzle-of-day }
    [own] あなたの対局から（回転・反転あり）
    [last-round] 直前の対局から
   *[shared] 共有できるパズル
}
puzzle-spoken = { puzzle-goal }。{ puzzle-source }。
looking-for-puzzle = パズルを探しています…
skip = とばす
next-puzzle = 次へ
puzzle-right = { $goal ->
   *[win] いい手です。その調子！
    [save] いい手です。油断せずに！
}
puzzle-wrong = その手は違います
puzzle-only-ties = それだと引き分けです。勝てる手があります。
puzzle-unproven = 良い手かもしれませんが、読み切れません。もっと確実な手を探しましょう。
puzzle-other-idea = それも有効ですが、このレッスンの狙いとは別です。
puzzle-is-estimate = これは推定です。1つか2つ、ほかより明らかに良さそうな手があります。
solved = クリア
streak-is = { streak }連続でクリアです。
my-streak = { streak }連続です。
comes-back = この問題は後日また出題されます。
todays-is-waiting = 以前の日の問題でした。「{ next-puzzle }」で今日の問題が開きます。
no-puzzle-over = パズルにできません：対局が終わっています。
no-puzzle-nothing = パズルにできません：どの手も結果が同じで、探す答えがありません。
no-puzzle-unproven = パズルにできません：勝てる手や守れる手を読み切れず、目立って良い手もありません。
no-mistakes-left = 今は復習するミスがありません。最後まで打った対局から追加されます。

## Sheets

close = 閉じる
share = 共有
choose-game = ゲームを選ぶ
choose-opponent = 誰と対戦する？
level-rung = { $beaten ->
    [yes] レベル{ $number }。勝ったことがあります。
   *[no] レベル{ $number }。
}
two-players = この端末で2人
your-side = あなた側
side = { $mark }で打つ
seating = 座り方
side-by-side = 横並び
face-to-face = 向かい合わせ

language = 言語
settings = 設定
sound = 音
on = オン
off = オフ
theme = テーマ
follow-system = 自動
theme-light = ライト
theme-dark = ダーク
theme-high-contrast = くっきり
motion = 動き
motion-full = 通常
motion-reduced = 控えめ
first-move = 先手
mark = { $mark }
alternate = 交互

reset-scores = スコアをリセット
reset-scores-question = スコアをリセットしますか？
reset-scores-warning = すべてのゲーム、すべての相手とのスコアが0に戻ります。対局は履歴に残ります。
reset = リセット
erase-round-question = この対局を削除しますか？
erase-round-warning = 履歴から完全に削除されます。スコアと、ミスから作られたパズルは残ります。
erase-history = 全削除
erase-history-question = 履歴をすべて削除しますか？
erase-history-warning = 途中のものも含め、すべての対局が完全に削除されます。スコアと、ミスから作られたパズルは残ります。
erase = 削除
cancel = やめる

## The rules

how-to-play = { game-name }の遊び方
got-it = わかった
watch-again = { $rule }もう一度見る。
rule-take-turns = 交互にマスへマークを置きます。
rule-three-in-a-row = 縦・横・斜めのどれかに3つ並べば勝ち。
rule-full-board = 3つ並ばずに盤が埋まると引き分け。
rule-three-marks = 残せるマークは3つだけ。一番古いものは薄くなり、消えます。
rule-vanished-mark = 消えるマークでは列は完成しません。
rule-sixty-moves = 3つ並べば勝ち。60手で引き分け。
rule-sends = 打ったマスと同じ位置の盤へ、相手を送ります。
rule-small-board = 3つ並べると盤を獲得。決着済みの盤へ送られたら、好きな盤に打てます。
rule-three-boards = 取った盤が3つ並べば勝ち。

keys = キー操作
keys-digits = 1～9：マスに打つ、または盤を選ぶ。
keys-arrows = 矢印：移動。検討中は1手ずつ前後へ。
keys-press = Enter、スペース：打つ、または押す。
keys-tab = Tab：次の項目へ。Esc：戻る。
keys-round = N：新規対局。U、Ctrl+Z：待った。
keys-coach = H：ヒントか評価値。R：検討。M：消音。

## History

history = 履歴
export = 書き出す
import = 読み込む
history-is-empty = 遊んだ対局はすべてここに残ります。
history-has-none-of = { game-name }の対局はまだありません。
all-games = すべて
recent-results = 最近の成績
short-rounds = 短い未完の対局：{ $count }
recent-form = { $player ->
    [person] Xが{ $wins }勝、Oが{ $losses }勝、{ $ties }引き分け
   *[other] { $wins }勝{ $losses }敗{ $ties }引き分け
}
recent-form-spoken = { player-name }、直近{ $count }局。{ recent-form }。
round-result = { $finish ->
    [none] 対局途中
    [tie] 引き分け
   *[other] { $player ->
        [person] { $mark }の勝ち
       *[other] { $resigned ->
            [yes] { $finish ->
                [win] 友だちが降参
               *[loss] あなたが降参
            }
            [time] { $finish ->
                [win] 時間切れ勝ち
               *[loss] 時間切れ負け
            }
           *[no] { $finish ->
                [win] あなたの勝ち
               *[loss] あなたの負け
            }
        }
    }
}
round-players = { game-name }、{ $player ->
    [person] 2人対戦
    [online] 友だちと通信対戦
   *[other] CPU（{ player-name }）と対戦
}
round-day = { $ago ->
    [0] 今日
    [1] 昨日
   *[other] { $year ->
        [none] {""}
       *[other] { $year }年
    }{ month-name }{ $day }日
}
round-spoken = { round-result }。{ round-players }。{ round-day }。
round-erase = 削除：{ round-spoken }
round-rejoin = ルームへ戻る：{ round-spoken }
round-damaged = この対局のデータは壊れています。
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
    [yes] 音をオンにしました。
   *[no] 音をオフにしました。
}
round-kept = 前の対局は履歴に残っています。
round-kept-for-undo = 前の対局は残っています。「{ undo }」で戻れます。
scores-reset = スコアをリセットしました。
link-shared = リンクを共有しました。
link-copied = リンクをコピーしました。
game-copied = コピーしました。友だちのゲーム画面に貼り付けて使えます。
no-clipboard = クリップボードが使えないため、リンクをターミナルに表示しました。

bad-link = 開けません
link-too-long = { bad-link }：長さが4 KiBを超えています。
link-has-no-game = { bad-link }：#classic/5-1-9 のような対局データがありません。
link-unknown-game = { bad-link }：「{ $text }」はclassic、vanishing、ultimateのどれでもありません。
link-not-a-square = { bad-link }：{ $number }手目の「{ $text }」は1～9のマス番号ではありません。
link-not-two-digits = { bad-link }：{ $number }手目の「{ $text }」は1～9の数字2つ（55のように盤、マスの順）ではありません。
link-misnumbered = { bad-link }：{ $number }手目で番号と手数が合いません。「1. 5 1 2. 9 3」のように書いてください。
link-is-a-position = 局面だけで、手順がありません。「5 1 9」や「55 51」のように、手を順に書いてください。
link-past-the-end = { bad-link }：{ $number }手目の前に対局が終わっています。
link-square-taken = { bad-link }：{ $number }手目のマス{ $text }はすでに埋まっています。
link-wrong-board = { bad-link }：{ $number }手目は盤{ $digit }に打つ必要があります。
link-board-closed = { bad-link }：{ $number }手目の盤{ $digit }は決着済みです。

storage-damaged = 保存データの一部が壊れています。その部分には触れず、残りを表示します。
storage-newer = 新しいバージョンで保存された対局があります。無事ですが、ここには表示されません。
storage-full = 保存できません：空き容量がありません。
storage-blocked = 保存できません：保存先が使用禁止か読み取り専用です。対局は続けられます。
storage-unusable = 保存できません：保存先が使えません。対局は続けられます。
storage-until-quit = Safariを終了すると記録は消えます。書き出すと残せます。
storage-separate = Safariでの記録は、そちらで書き出してここで読み込めます。
network-name = CPU
download-under-way = { $name }：ダウンロード中…
download-stalled = { $name }：ダウンロードが止まっています。接続を確認してください。
download-failed = { $name }：ダウンロードできません。接続を確認してください。
download-missing = { $name }：サイトからファイルが届きません。あとでお試しください。
download-outdated = { $name }：ゲームの新バージョンがあります。再読み込みしてください。
language-has-no-typeface = { $name }のフォントがありません。Noto Sansなどを入れてください。

exported = ダウンロードフォルダーに書き出しました。
exported-to-home = ホームフォルダーに書き出しました。
not-exported = ファイルを書き出せませんでした。
no-file-chosen = ファイルが選ばれていません。選択画面が出ない場合はzenityを入れてください。
imported = { $count ->
    [0] 読み込みました。新しい対局はありませんでした。
   *[other] { $count }局を読み込みました。
}{ $damaged ->
    [0] {""}
   *[other] 壊れた{ $damaged }行は除きました。
}{ $cut ->
    [yes] ファイルが途中で切れているため、一部が欠けています。
   *[no] {""}
}{ $reset ->
    [yes] ここでリセットしたスコアは戻りません。
   *[no] {""}
}
import-too-large = ファイルが{ $limit } MiBを超えるため、読み込みませんでした。
import-not-a-journal = 「書き出す」で作ったファイルではないため、読み込みませんでした。
import-not-utf-8 = ファイルがUTF-16のため、読み込みませんでした。UTF-8で保存してください。
import-reformatted = 書き出した後に整形されたファイルのため、読み込みませんでした。1行に1項目が必要です。
import-newer = 新しいバージョンのファイルのため、読み込みませんでした。
import-unreadable = ファイルを読み取れないため、何も追加していません。

## The web page, before the game has started or after it has stopped. These take no arguments.

page-title = { title }
page-your-turn = あなたの番 - { title }
page-news = 新着あり - { title }
page-loading = ゲームを読み込み中
page-still-loading = 少々お待ちください。ゲームを読み込んでいます。
page-stalled = ダウンロードが止まっています。接続を確認してください。
page-old = このブラウザーは古いため、ゲームが動きません。ChromeかEdgeの96、Firefox 98、Safari 16.4以降が必要です。
page-old-ios = iOSまたはiPadOS 16.4以降が必要です。「設定」でアップデートしてください。ほかのブラウザーでも動きません。
page-old-android = このブラウザーは古いため、ゲームが動きません。アプリストアのChrome 96またはFirefox 98以降で開いてください。
page-wasm = このゲームにはWebAssemblyが必要ですが、無効になっています。セキュリティ設定で許可するか、別のブラウザーをお試しください。
page-wasm-ios = このゲームに必要なWebAssemblyは、ロックダウンモードでは無効です。このサイトを対象から外せます。
page-webgl = このゲームにはWebGL2が必要ですが、このブラウザーでは非対応か無効です。ハードウェアアクセラレーションを有効にするか、別のブラウザーをお試しください。
page-download = ゲームをダウンロードできませんでした。接続を確認してください。
page-context = ブラウザーがゲームの描画を中断しました。再読み込みすると続けられます。
page-crash = すみません、ゲームが停止しました。再読み込みすると続けられます。
page-try-again = 再試行
page-reload = 再読み込み
page-copy = このリンクをコピー：
page-paste = 棋譜やリンクを貼り付け：
page-open = 開く
page-party-code = パーティーのコードを入力：
page-join = 参加
page-close = { close }
