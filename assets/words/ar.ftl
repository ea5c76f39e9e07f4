# Arabic. Model-written; en.ftl explains the arguments.

## Names that other messages use

title = إكس أو
game-name = { $game ->
   *[classic] الكلاسيكية
    [vanishing] المتلاشية
    [ultimate] الكبرى
}
player-name = { $player ->
   *[person] لاعبان
    [online] صديق عن بعد
    [easy] سهل
    [novice] مبتدئ
    [medium] متوسط
    [keen] يقظ
    [sharp] ماهر
    [hard] صعب
    [master] أستاذ
    [expert] خبير
}
square-name = { $square ->
    [top-left] أعلى اليسار
    [top-middle] أعلى الوسط
    [top-right] أعلى اليمين
    [middle-left] وسط اليسار
   *[centre] المركز
    [middle-right] وسط اليمين
    [bottom-left] أسفل اليسار
    [bottom-middle] أسفل الوسط
    [bottom-right] أسفل اليمين
}
other-square-name = { $other ->
    [top-left] أعلى اليسار
    [top-middle] أعلى الوسط
    [top-right] أعلى اليمين
    [middle-left] وسط اليسار
   *[centre] المركز
    [middle-right] وسط اليمين
    [bottom-left] أسفل اليسار
    [bottom-middle] أسفل الوسط
    [bottom-right] أسفل اليمين
}
board-name = { $board ->
    [top-left] العليا اليسرى
    [top-middle] العليا الوسطى
    [top-right] العليا اليمنى
    [middle-left] الوسطى اليسرى
   *[centre] المركزية
    [middle-right] الوسطى اليمنى
    [bottom-left] السفلى اليسرى
    [bottom-middle] السفلى الوسطى
    [bottom-right] السفلى اليمنى
}
board-title = اللوحة { board-name }
place = { $board ->
    [none] { square-name }
   *[other] { square-name } من { board-title }
}
coordinates = { $board ->
    [none] الصف { $row }، العمود { $column }
   *[other] { board-title }، الصف { $row }، العمود { $column }
}

## The header and the scoreboard

menu = القائمة
game-picker = اللعبة: { game-name }
rules = القواعد
score = النتيجة
you = أنت
chip-name = { $who ->
    [you] أنت ({ $mark })
    [friend] صديقك ({ $mark })
   *[other] اللاعب { $mark }
}
opponent-picker = الخصم: { player-name }
count = { $count }
ties = تعادل
not-scored = لا تحتسب
round-not-scored = هذه الجولة لا تحتسب.
ties-spoken = التعادلات: { $count }
wins-spoken = { $who ->
    [you] أنت بعلامة { $mark }: { $count }
    [friend] صديقك بعلامة { $mark }: { $count }
    [computer] الحاسوب بعلامة { $mark }: { $count }
   *[other] { $mark }: { $count }
}

## The status: a headline, and a detail under it

status = { $ended ->
    [yes] { $headline } { $detail }
   *[no] { $headline }. { $detail }
}
turn-of = دور { $mark }
your-turn = دورك
computer-thinks = الحاسوب يفكر
computer-not-ready = الحاسوب غير جاهز
mark-wins = فاز { $mark }!
you-win = الفوز لك!
first-win = أول فوز على «{ player-name }»
computer-wins = فاز الحاسوب!
friends-turn = دور صديقك
friend-wins = فاز صديقك!
tie = تعادل!
review-shows-why = المراجعة تبين السبب.
moves-left = { $count ->
    [zero] لم تبق نقلات قبل التعادل.
    [one] بقيت نقلة واحدة قبل التعادل.
    [two] بقيت نقلتان قبل التعادل.
    [few] بقيت { $count } نقلات قبل التعادل.
    [many] بقيت { $count } نقلة قبل التعادل.
   *[other] بقيت { $count } نقلة قبل التعادل.
}
play-on-board = اللعب في { board-title }.
play-on-any-board = اللعب في أي لوحة مفتوحة.
pick-square = بقي اختيار خانة في { board-title }.
tap-again = لمسة أخرى لتأكيد النقلة.
refused-wait = يرجى انتظار نقلة الحاسوب.
refused-friend = يرجى انتظار نقلة صديقك.
refused-watching = أنت في وضع المشاهدة، واللعب للاعبَين فقط.
refused-taken = هذه الخانة مشغولة.
refused-fading = هذه العلامة ما زالت هنا. تختفي بعد النقلة التالية لصاحبها.
refused-board = هذه اللوحة غير متاحة الآن.
refused-over = انتهت هذه الجولة.
refused-solved = لم يبقَ هنا شيء لتجده.
play-computer = اللعب ضد الحاسوب
try-level = تجربة «{ player-name }»
try-game = تجربة «{ game-name }»
fix-mistake = تصحيح خطئك

## Live play

invite = دعوة
invite-a-friend = دعوة صديق
opening-room = جارٍ فتح غرفة...
send-this-link = يكفي إرسال هذا الرابط، أو أن يمسح صديقك الرمز. وهو صالح لكل جولاتكما.
link-is-local = يعمل هذا الرابط على هذا الحاسوب فقط. لدعوة جهاز آخر يلزم عنوان الخادم على الشبكة.
qr-code = الرابط في صورة رمز QR
show-qr-code = عرض رمز QR
qr-code-needs-server = يحتاج رمز QR إلى صفحة يفتحها. يلزم تحديد خادم عليه اللعبة.
as-typed = { $text }
server = الخادم
change-server = تغيير الخادم
name-a-server = يحتاج اللعب عن بعد إلى خادم، يشغله الأمر "tic-tac-toe serve". يرجى كتابة عنوانه أو لصقه.
bad-server = هذا ليس عنوان خادم. العنوان مثل ‎https://example.org‎ أو ‎192.168.1.5:8080‎.
paste = لصق
paste-link = لصق جولة أو رابط

connecting = جارٍ الاتصال
waiting-for-friend = في انتظار صديقك
room-closed = لا اتصال
you-are = علامتك { $mark }.
watching = { $resigned ->
    [none] أنت في وضع المشاهدة.
   *[other] استسلم { $resigned }. أنت في وضع المشاهدة.
}
take-seat = اللعب بعلامة O
friend-away = صديقك غائب. الجولة في انتظاره.
friend-is-away = صديقك غائب.
friend-declined = رفض صديقك الطلب.
friend-left = غادر صديقك، ويمكنه العودة.
asks-take-back = يطلب صديقك التراجع عن نقلة.
asked-take-back = طلبت التراجع عن نقلتك.
asks-next-round = { $another ->
    [yes] يقترح صديقك اللعبة { game-name }.
   *[no] يريد صديقك جولة أخرى.
}
asked-next-round = { $another ->
    [yes] اقترحت على صديقك اللعبة { game-name }.
   *[no] اقترحت على صديقك جولة أخرى.
}
next-round-is = الجولة التالية: اللعبة { game-name }.
play-game = { game-name }
resigned = { $you ->
    [yes] لقد استسلمت.
   *[no] استسلم صديقك.
}
accept = قبول
decline = رفض
withdraw = سحب الطلب
already-asked = سبق أن طلبت، ولم يرد صديقك بعد.
resign = استسلام
resign-question = الاستسلام في هذه الجولة؟
resign-warning = سيفوز بها صديقك، ثم يمكنكما اللعب من جديد.
leave-room-question = مغادرة هذه الغرفة؟
leave-room-warning = تستمر الساعة في غيابك. إذا نفد وقتك خسرت الجولة.
leave = مغادرة

connection-lost = انقطع الاتصال. تجري إعادة المحاولة...
awaits-server = ليس بعد: لم يردّ الخادم حتى الآن.
request-not-sent = لا يوجد اتصال. سيُرسل طلبك عند عودته.
move-not-sent = لا يوجد اتصال. ستُرسل نقلتك عند عودته.
seat-not-saved = الحفظ متوقف: إن أعدت التحميل أو أغلقت اللعبة فستفقد مقعدك.
server-unreachable = تعذر الوصول إلى الخادم. تجري إعادة المحاولة...
too-many-connections = لدى الخادم اتصالات كثيرة من شبكتك. تجري إعادة المحاولة...
moves-coming-back = فقد الخادم النقلات الأخيرة، وستعود عند اتصال صديقك.
tls-untrusted = هذا الحاسوب لا يثق بشهادة الخادم.
tls-expired = شهادة الخادم منتهية، أو ساعة هذا الحاسوب خاطئة.
tls-wrong-name = شهادة الخادم تخص عنوانًا آخر.
tls-failed = الخادم لا يوفر اتصالًا آمنًا. يرجى التحقق من عنوانه.
tls-not-built = بُنيت هذه النسخة من اللعبة دون HTTPS.
room-gone = لم تعد هذه الغرفة موجودة. تبقى الغرفة 30 يومًا بعد آخر نقلة.
server-too-new = الخادم أحدث من هذا الإصدار من اللعبة. يرجى تحديثها أو إعادة تحميل الصفحة.
too-many-rooms = فُتحت غرف كثيرة من شبكتك. يرجى المحاولة لاحقًا.
too-many-watchers = هذه الغرفة ممتلئة.
room-elsewhere = هذه الغرفة على خادم آخر. يمكن دخولها بفتح رابطها.
link-bad-code = { bad-link }: رمزه ناقص أو فيه خطأ. يرجى طلبه من جديد.
link-no-server = { bad-link }: يحتاج اللعب عن بعد إلى خادم، ولا خادم هنا.

## Characters

creature-name = { $creature ->
   *[chick] كتكوت
    [frog] ضفدع
    [rabbit] أرنب
    [octopus] أخطبوط
    [fox] ثعلب
    [robot] روبوت
    [owl] بوم
    [dragon] تنين
    [cat] قط
    [bear] دب
    [mouse] فأر
    [penguin] بطريق
    [elephant] فيل
    [crab] سلطعون
    [lion] أسد
    [bee] نحلة
}
colour-name = { $colour ->
   *[yellow] أصفر
    [green] أخضر
    [pink] وردي
    [purple] بنفسجي
    [orange] برتقالي
    [blue] أزرق
    [brown] بني
    [red] أحمر
    [grey] رمادي
    [magenta] أرجواني
    [white] أبيض
    [black] أسود
    [indigo] نيلي
    [turquoise] فيروزي
    [gold] ذهبي
    [lime] ليموني
}
ar-colour-f = { $colour ->
   *[yellow] صفراء
    [green] خضراء
    [pink] وردية
    [purple] بنفسجية
    [orange] برتقالية
    [blue] زرقاء
    [brown] بنية
    [red] حمراء
    [grey] رمادية
    [magenta] أرجوانية
    [white] بيضاء
    [black] سوداء
    [indigo] نيلية
    [turquoise] فيروزية
    [gold] ذهبية
    [lime] ليمونية
}
character-name = { creature-name } { $creature ->
    [bee] { ar-colour-f }
   *[other] { colour-name }
}
your-character = شخصيتك
creature = المخلوق
colour = اللون
done = تم

## My rooms

my-rooms = غرفي
more-rooms = غرف أخرى: { $count }
rooms-wait = غرف في انتظارك: { $count }
rooms-limit = تتابع اللعبة أحدث غرفك فقط، بحد أقصى { $limit } لكل خادم.
room-is-empty = لا أحد بعد
room-invited = الدعوة مفتوحة
room-friends-turn = دور صديقك
room-asks-take-back = يطلب التراجع
room-asks-rematch = يريد جولة أخرى
room-asks-other-game = يقترح لعبة أخرى
room-clock-runs = ساعتك تعمل
room-asked-take-back = طلبتَ التراجع
room-asked-rematch = طلبتَ جولة أخرى
room-asked-other-game = اقتراحك
room-won = لقد فزت
room-lost = لقد خسرت
room-won-on-time = فزتَ بالوقت
room-lost-on-time = خسرتَ بالوقت
room-declined = رُفض طلبك
room-unsent = لم يُرسل بعد
room-expired = انتهت صلاحيتها
room-seat-lost = أُخذ مقعدك
room-not-followed = غير متابَعة
room-score = { $wins } : { $losses }
room-spoken = { $first }. { $second }. { game-name }. { recent-form }.
room-calls = { $first }: { $second }.
call-your-turn = { $first } في انتظار نقلتك.
call-clock-runs = ساعتك تعمل ضد { $first }.
call-friends-turn = الدور على { $first }.
call-other-game = اقتراح من { $first }: { game-name }.
call-resigned = استسلام من { $first }.
call-result = { $second } ضد { $first }.
friend-joined = انضم إلى غرفتك { character-name }.
go-there = الانتقال
forget = نسيان
room-forget = { forget }: { room-spoken }
forget-question = نسيان هذه الغرفة؟
forget-warning = سيتخلى هذا الجهاز عن مقعده نهائيًا، وتبقى الجولات في السجل.
forget-resigns = ستستسلم في هذه الجولة، ويكون الفوز من نصيب { $first }.
forget-cannot-resign = لا يمكنك الاستسلام دون اتصال، وسيطول انتظار { $first }.
notify-me = تنبيهي
notifying = التنبيهات مفعّلة
not-notifying = التنبيهات متوقفة
notifications-blocked = الإشعارات محظورة. يمكن السماح بها لهذا الموقع من إعدادات المتصفح.
notifications-unavailable = لا يمكن عرض الإشعارات هنا، لكن العنوان سينبهك.
notifications-on = ستصلك هنا أخبار غرفك ما دامت اللعبة مفتوحة.

## A room's links

room-link = رابط الغرفة
send-watch-link = من يفتح هذا الرابط يمكنه المشاهدة دون اللعب.
invite-again = إعادة الدعوة
other-device = المتابعة على جهاز آخر
other-device-title = جهاز آخر
seat-link-is-private = هذا الرابط لك وحدك: من يفتحه يلعب باسمك. ويحتفظ هذا الجهاز بالمقعد أيضًا.
seat-link-not-copied = تعذر استخدام الحافظة. يمكن مسح الرمز أو كتابة الرابط.
seat-link-is-old = لم يعد هذا الرابط يمنح مقعدًا. يلزم رابط جديد من جهاز اللعب.
seat-already-held = لهذا الجهاز مقعد في هذه الغرفة، وسيحتفظ به.
seat-was-taken = أخذ أحدهم مقعدك في غيابك، قبل نقلتك الأولى.
own-room = أهي غرفتي؟
own-room-how = لنقل مقعدك إلى هنا، يلزم فتح هذه الغرفة على جهاز اللعب، واختيار «{ room-link }» ثم «{ other-device }»، وفتح ذلك الرابط هنا.
watching-own-room = أنت في وضع المشاهدة. إن كانت غرفتك فيمكن اختيار «{ other-device }» على جهاز اللعب.

## The clock

clock = الساعة
no-clock = بلا ساعة
clock-name = { $minutes }+{ $seconds }
clock-rule = الساعة: { $minutes } د لكل لاعب، و{ $seconds } ث لكل نقلة.
clocks-spoken = الوقت المتبقي: X { $first }، O { $second }
clock-is-low = آخر عشر ثوانٍ لك!
you-ran-out = نفد وقتك.
friend-ran-out = نفد وقت صديقك.
mark-ran-out = نفد وقت { $mark }.

## A party

party = حفلة
party-code = رمز الحفلة
party-code-is = { party-code }: { $text }
party-how-to-join = يمكن مسح الصورة، أو فتح { $text } واختيار «{ party-code }» من القائمة.
party-summary = { game-name }، { $count } د، { clock-name }
party-guests = الضيوف: { $count }
party-needs-two = يلزم ضيفان للبدء.
party-wait-for-start = سيبدأ المضيف قريبًا.
party-scoring = للفوز نقطتان، وللتعادل نقطة.
party-options = الخيارات
party-length = دقائق اللعب
party-clock = ساعة كل لاعب: دقائق + ثوانٍ لكل نقلة
party-play-too = اللعب معهم
party-stop-playing = ترك اللعب
party-close-door = قفل الباب
party-open-door = فتح الباب
party-start = بدء
party-end = إنهاء الآن
party-end-warning = لن تُحسب نقاط الجولات الجارية.
party-again-warning = يبقى الضيوف وتُمحى نقاطهم. يمكن حفظ الترتيب أولًا عند الحاجة.
party-save = حفظ بصيغة CSV
party-remove = إخراج
party-remove-warning = يغادر هذا الضيف ويفقد نقاطه. «{ party-close-door }» يمنعه من الانضمام مجددًا.
party-leave-warning = تستمر الحفلة من دونك. زر «{ party }» يعيدك اليوم مضيفًا.
party-resign-warning = تُحسب هذه الجولة خسارة، وتبقى نقاطك.
party-finish-first = أكمل هذه الجولة أولًا أو استسلم.
party-left-today = غادرت حفلة اليوم. مكانك فيها محفوظ.
party-go-back = العودة إليها
party-new = حفلة جديدة
party-standing = المركز { $number }، { party-points }
party-earned = لك { party-points }.
party-opponent = المنافس: { character-name }.
party-versus = { $first } ضد { $second }.
party-turn-of = دور { $first }
party-winner = الفوز من نصيب { $first }!
party-shared-win = المركز الأول مشترك!
party-time-left = الوقت المتبقي: { $first }
party-pairing = جارٍ البحث عن منافس
party-paused = توقف مؤقت
party-back = لقد عدت
party-last-rounds = الجولات الأخيرة
party-over = انتهت الحفلة
party-door-closed = الباب مقفل: لا يمكن لأحد جديد الانضمام.
party-gone = لا توجد حفلة بهذا الرمز. يمكن التحقق منه أو سؤال المضيف.
party-bad-code = رمز الحفلة 6 أحرف وأرقام. يلزم التحقق منه أو من الرابط.
party-full = الحفلة ممتلئة. الحد الأقصى { $limit }.
party-removed = أخرجك المضيف من الحفلة.
party-too-many-guesses = وصلت رموز خاطئة كثيرة من شبكتك. يمكن الانتظار قليلًا أو استخدام الرابط.
party-other-version = لا يمكن إقامة حفلة مع هذا الخادم. يلزم تحديث الخادم أو اللعبة.
party-points = { $count ->
    [zero] { $count } نقاط
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $count } نقاط
    [many] { $count } نقطة
   *[other] { $count } نقطة
}

## The buttons under the board

undo = تراجع
hint = تلميح
new-round = جولة جديدة
review = مراجعة
play-again = جولة أخرى
back = رجوع
previous-move = النقلة السابقة
next-move = النقلة التالية
try-again = إعادة اللعب من هنا
try-again-short = إعادة
next-mistake = الخطأ التالي
next-mistake-short = الخطأ
show-me = عرض
back-to-round = العودة إلى الجولة
back-to-round-short = الجولة
follow-best-line = اتباع أفضل مسار
follow-best-line-short = أفضل مسار
play-on-against = متابعة اللعب ضد

## The board, for screen readers

board = اللوحة
square = { $board ->
    [none] الصف { $row }، العمود { $column }
   *[other] { board-title }، الصف { $row }، العمود { $column }
}: { $mark ->
    [none] فارغة
   *[other] { $mark }
}{ $vanishing ->
    [yes] ، على وشك الاختفاء
   *[no] {""}
}{ $hinted ->
    [yes] ، تلميح
   *[no] {""}
}{ $verdict ->
    [none] {""}
   *[other] ، { verdict } للاعب { $turn }
}{ $played ->
    [yes] ، النقلة الملعوبة
   *[no] {""}
}{ $better ->
    [yes] ، أفضل
   *[no] {""}
}
square-worth = { $first }، { $second }
small-board = { board-title }: { $mark ->
    [none] { $playable ->
        [yes] متاحة
       *[no] غير متاحة
    }
   *[other] فاز بها { $mark }
}
sends-to = { $board ->
    [none] تتيح للاعب { $mark } أي لوحة مفتوحة.
   *[other] ترسل { $mark } إلى { board-title }.
}
board-is-empty = اللوحة فارغة.
last-move-is = آخر نقلة الآن في { coordinates }.
played = لعب { $mark } في { coordinates }.
played-and-won-board = { played } وفاز باللوحة.
played-and-vanished = { played } واختفت علامته في الصف { $gone_row }، العمود { $gone_column }.

## The coach

looking-for-hint = جارٍ البحث عن نقلة جيدة...
hint-move = الأفضل اللعب في { place }: { because }.{ also-wins }
answer = يلعب { $mark } في { place }: { because }.{ also-wins }
would-answer = كان { $mark } سيلعب في { place }: { because }.{ also-wins }
also-wins = { $wins ->
    [yes] {" "}الفوز مضمون.
   *[no] {""}
}
because = { $reason ->
    [wins] نقلة تحقق الفوز
    [blocks] نقلة تسد خطًا
    [forks] نقلة تصنع تهديدين معًا
    [uses-vanishing] تختفي أقدم علامات { $opponent } فينفتح الخط
    [forces-win] نقلة تضمن الفوز { $count ->
        [zero] فورًا
        [one] خلال نقلة واحدة
        [two] خلال نقلتين
        [few] خلال { $count } نقلات
        [many] خلال { $count } نقلة
       *[other] خلال { $count } نقلة
    }
    [stops-fork] نقلة تمنع الشوكة، أي تهديدين معًا
    [keeps-tie] نقلة تحفظ التعادل
    [holds-out] لا شيء ينقذ الجولة، وهذه النقلة تصمد أطول وقت
    [lost] لا شيء ينقذ الجولة أمام أفضل لعب
    [only-move] إنها النقلة الوحيدة
    [wins-board] { $stake ->
        [own-line] نقلة تكسب اللوحة وتهدد بخط من اللوحات
        [their-line] نقلة تكسب اللوحة وتسد خطًا من اللوحات
       *[none] نقلة تكسب اللوحة
    }
    [blocks-board] { $stake ->
        [their-line] نقلة تسد خطًا في لوحة تمنح { $opponent } الفوز بالجولة
       *[none] نقلة تسد خط { $opponent } في تلك اللوحة
    }
    [threatens-board] { $stake ->
        [own-line] نقلة تهدد بكسب اللوحة، ومعها الجولة
       *[none] نقلة تهدد بكسب اللوحة
    }
    [gives-up-board] نقلة تضحي بلوحة مقابل أخرى أو مقابل اختيار حر
    [only-safe] كل نقلة أخرى تمنح الخصم لوحة أو اختيارًا حرًا
    [sends-into-trap] سيضطر { $opponent } إلى منح لوحة أو اختيار حر
    [sends-safely] نقلة ترسل { $opponent } إلى حيث لا لوحة يكسبها
    [sends-harmlessly] نقلة ترسل { $opponent } إلى حيث لا كسب ولا سد ولا تهديد
   *[looks-best] نقلة تبدو الأقوى، بفرص نحو { $percent }%
}

# With its preposition: "for you", "for the computer".
side-name = { $who ->
    [you] لك
    [computer] للحاسوب
    [friend] لصديقك
   *[person] للاعب { $mark }
}
side-title = { $who ->
    [you] أنت
    [computer] الحاسوب
    [friend] صديقك
   *[person] { $mark }
}
verdict = { $verdict ->
    [wins] فوز
    [ties] تعادل
    [loses] خسارة
   *[estimate] نحو { $percent }%
}
worth = { $verdict ->
    [wins] فوز بعد { $count }
    [ties] تعادل
    [loses] خسارة بعد { $count }
   *[estimate] { $chance }%
}
numbers = الأرقام
best-line-is = أفضل مسار: ‎{ $text }‎
moves = النقلات
no-moves-yet = تكفي لمسة على خانة لتجربة نقلة.
listed-move = النقلة { $number }: { $mark }، { coordinates }{ $mistake ->
    [yes] ، خطأ
   *[no] {""}
}{ $variation ->
    [yes] ، في مسار فرعي
   *[no] {""}
}
no-help-while-live = لا يساعد المدرب أحدًا حتى تنتهي هذه الجولة الجارية عن بعد.
mark-played = نقلة { $mark }
better-move = أفضل
reviewing = تجري مراجعة الجولة...
review-step = النقلة { $number } من { $count }
review-revised = النقلة { $number } بعد التدقيق
review-end = نهاية الجولة
graph = الفرص المتاحة { side-name }: عند هذه النقلة { $percent }%، وأدناها { $lowest }%، وأعلاها { $highest }%.
graph-side = { $who ->
    [person] اللاعب { $mark }
   *[other] { side-title }
}

turning-point = نقطة التحول: النقلة { $number }
two-lines =
    { $first }
    { $second }
two-sentences = { $first } { $second }
# A word comes before each number, or a number after X or O would join its left-to-right run.
how-well = { side-title }: النقلات الجيدة { $sound }، والأخطاء { $mistakes }.
review-nothing-decisive = لا تبدو أي نقلة حاسمة وحدها.
review-nothing-yet = لم تغير أي نقلة النتيجة حتى الآن.
review-faultless-tie = تعادل مثالي: لم يخطئ أي من الطرفين.
review-forced = كان الفوز مضمونًا { side-name } منذ النقلة الأولى، وبقي كذلك حتى النهاية.
review-sound = النقلة { $number } { $reason ->
    [wins] حققت الفوز
    [blocks] سدت خطًا
    [forks] صنعت شوكة: تهديدين معًا
    [uses-vanishing] هددت خطًا توشك أن تختفي منه أقدم علامات { $opponent }
    [forces-win] أبقت طريق الفوز مفتوحًا { side-name }
    [stops-fork] منعت شوكة
    [keeps-tie] حفظت التعادل
    [holds-out] لم تحقق النجاة { side-name }، لكنها صمدت أطول وقت
    [lost] لم تكن لتحقق النجاة { side-name }
    [only-move] كانت النقلة الوحيدة
    [wins-board] كسبت لوحة
    [blocks-board] سدت خط { $opponent } في تلك اللوحة
    [threatens-board] هددت بكسب تلك اللوحة
    [gives-up-board] ضحت بلوحة مقابل أخرى أو مقابل اختيار حر
    [only-safe] وحدها لم تمنح الخصم لوحة ولا اختيارًا حرًا
    [sends-into-trap] أجبرت { $opponent } على منح لوحة أو اختيار حر
    [sends-safely] أرسلت { $opponent } إلى حيث لا لوحة يكسبها
    [sends-harmlessly] أرسلت { $opponent } إلى حيث لا كسب ولا سد ولا تهديد
   *[looks-best] تبدو سليمة: نحو { $percent }% { side-name }
}.{ also-wins }
review-missed-win-in-one = النقلة { $number } أضاعت فوزًا فوريًا { side-name } في { place }.
review-missed-win = النقلة { $number } أضاعت فوزًا { side-name }: { remedy }.
review-allowed-fork = النقلة { $number } سمحت بشوكة وأدت إلى الخسارة: { remedy }.
review-allowed-trick = النقلة { $number } أدت إلى الخسارة بسبب علامة تختفي: { remedy }.
review-lost = النقلة { $number } أدت إلى الخسارة: { remedy }.
review-allowed-forced-win = النقلة { $number } منحت الخصم فوزًا مضمونًا: { remedy }.
review-allowed-win-in-one = النقلة { $number } سمحت بفوز فوري: اللعب في { place } يخسر أيضًا، لكن لاحقًا.
review-settled = النقلة { $number } اكتفت بالتعادل: { remedy }.
review-gave-board = النقلة { $number } فرطت في لوحة: { remedy }.
review-missed-board = النقلة { $number } فوتت كسب لوحة: { remedy }.
review-gave-choice = النقلة { $number } منحت الخصم اختيارًا حرًا: { remedy }.
review-costly = النقلة { $number } تركت { side-name } نحو { $percent }%: { remedy }.
remedy = { $better ->
    [blocks] كان يجب السد في { place }
    [forks] اللعب في { place } كان سيصنع شوكة
    [only] { after-opening }وحده اللعب في { place } { wins-or-holds }
    [two] { after-opening }وحده اللعب في { place } أو { other-square-name } { wins-or-holds }
    [kind] { after-opening }وحده اللعب في { kind-name } { wins-or-holds }
    [unproven] اللعب في { place } يبدو أفضل
   *[some] { after-opening }اللعب في { place } { wins-or-holds }
}
after-opening = { $opening ->
    [centre] بعد البدء بالمركز،{" "}
    [corner] بعد البدء بزاوية،{" "}
    [side] بعد البدء بخانة جانبية،{" "}
   *[none] {""}
}
kind-name = { $kind ->
   *[centre] المركز
    [corner] زاوية
    [side] خانة جانبية
}
wins-or-holds = { $wins ->
    [yes] كان سيضمن الفوز
   *[no] كان سيمنع الخسارة
}
then-game = { $count ->
    [1] لكن الآن يفوز { $opponent } فورًا.
    [zero] لكن الآن يفوز { $opponent } فورًا.
    [one] لكن الآن يفوز { $opponent } فورًا.
    [two] لكن الآن يفوز { $opponent } خلال نقلتين.
    [few] لكن الآن يفوز { $opponent } خلال { $count } نقلات.
    [many] لكن الآن يفوز { $opponent } خلال { $count } نقلة.
   *[other] لكن الآن يفوز { $opponent } خلال { $count } نقلة.
}
then-board = لكن الآن يكسب { $opponent } { board-title }.
then-later-board = لكن الآن قد يكسب { $opponent } لاحقًا { board-title }.
then-tie = لكن الآن يضمن { $opponent } التعادل.
then-choice = لكن الآن يلعب { $opponent } في أي لوحة.
then-threat = لكن الآن يهدد { $opponent } { board-title }.
then-reply = لكن الآن يلعب { $opponent } في { place }.

showing = { $missed ->
    [yes] الفوز الضائع
   *[no] ما تسمح به النقلة
}
trying = { $verdict ->
    [none] نقلة للتجربة
    [estimate] نحو { $percent }% { side-name }
   *[other] { verdict } { side-name }
}

## Puzzles

puzzles = الألغاز
daily-puzzle = اللغز اليومي
own-mistakes = أخطاؤك
this-position = هذا الوضع
recent-days = ألغاز الأيام الأخيرة
course = الدروس
streak = { $count ->
    [zero] { $count } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $count } أيام
    [many] { $count } يومًا
   *[other] { $count } يوم
}
daily-spoken = { $solved ->
    [yes] تم حله اليوم.
   *[no] لم يتم حله اليوم.
} السلسلة: { streak }.
lesson-name = { $lesson ->
   *[take-the-win] اقتناص الفوز
    [block] السد
    [fork] الشوكة
    [stop-a-fork] منع الشوكة
    [vanishing-mark] العلامة المتلاشية
    [send-well] توجيه الخصم
    [give-up-a-board] التضحية بلوحة
    [win-by-force] فرض الفوز
}
lesson-idea = { $lesson ->
   *[take-the-win] إكمال خطك يأتي قبل التفكير في خط الخصم.
    [block] للخصم علامتان في خط. يجب سد طريقه.
    [fork] المطلوب تهديدان معًا، فلا يمكن سد إلا أحدهما.
    [stop-a-fork] يوشك الخصم أن يصنع تهديدين معًا. يجب منعه.
    [vanishing-mark] تختفي العلامة الباهتة مع نقلة صاحبها التالية، فلا تسد شيئًا.
    [send-well] إلى أي لوحة سيذهب الخصم بعد كل خانة؟
    [give-up-a-board] ماذا لو أخذ الخصم لوحة؟ إلى أين يرسلك ذلك؟
    [win-by-force] المطلوب نقلة لا تترك للخصم ردًا جيدًا.
}
so-many-of = { $number } من { $count }
lesson-progress = تم حل { $number } من { $count }.
puzzle-goal = { $goal ->
   *[win] الفوز بعلامة { $mark }
    [save] إنقاذ الجولة بعلامة { $mark }
    [estimate] ما الأفضل للاعب { $mark }؟
}
puzzle-of-day = اللغز اليومي: { round-day }
day-spoken = { puzzle-of-day }. { $solved ->
    [yes] تم الحل.
   *[no] لم يحل.
}
daily-caption = { title } ({ game-name }). { puzzle-of-day }. تم الحل. { my-streak }
puzzle-source = { $source ->
    [course] { lesson-name }، { so-many-of }
    [daily] اللغز اليومي
    [other-day] { puzzle-of-day }
    [own] من جولتك، بعد تدوير أو عكس
    [last-round] من جولتك الأخيرة
   *[shared] لغز للمشاركة
}
puzzle-spoken = { puzzle-goal }. { puzzle-source }.
looking-for-puzzle = جارٍ البحث عن لغز...
skip = تخطي
next-puzzle = التالي
puzzle-right = { $goal ->
   *[win] أحسنت. إلى الأمام.
    [save] أحسنت. الحذر واجب.
}
puzzle-wrong = ليست هذه النقلة
puzzle-only-ties = هذه تنتهي بالتعادل، والفوز ممكن.
puzzle-unproven = قد تنجح هذه، لكن لا يمكن إثبات ذلك. المطلوب نقلة أضمن.
puzzle-other-idea = هذه تنجح أيضًا، لكنها ليست فكرة الدرس.
puzzle-is-estimate = هذا تقدير: تبدو نقلة أو نقلتان أفضل بوضوح من البقية.
solved = تم الحل
streak-is = سلسلة ألغازك: { streak }.
my-streak = سلسلتي: { streak }.
comes-back = سيعود هذا اللغز في يوم آخر.
todays-is-waiting = كان هذا لغز يوم سابق. زر «{ next-puzzle }» يفتح لغز اليوم.
no-puzzle-over = هذا ليس لغزًا: انتهت الجولة.
no-puzzle-nothing = هذا ليس لغزًا: لكل النقلات النتيجة نفسها، فلا شيء للبحث عنه.
no-puzzle-unproven = هذا ليس لغزًا: لا يمكن إثبات أي النقلات تفوز أو تنقذ الجولة، ولا تتميز أي منها.
no-mistakes-left = لا أخطاء في انتظارك. تأتي الأخطاء الجديدة من جولاتك المكتملة.

## Sheets

close = إغلاق
share = مشاركة
choose-game = اختيار اللعبة
choose-opponent = من خصمك؟
level-rung = { $beaten ->
    [yes] المستوى { $number }. سبق لك الفوز عليه.
   *[no] المستوى { $number }.
}
two-players = لاعبان هنا
your-side = علامتك
side = اللعب بعلامة { $mark }
seating = الجلوس
side-by-side = جنبًا إلى جنب
face-to-face = وجهًا لوجه

language = اللغة
settings = الإعدادات
sound = الصوت
on = تشغيل
off = إيقاف
theme = المظهر
follow-system = النظام
theme-light = فاتح
theme-dark = داكن
theme-high-contrast = تباين عالٍ
motion = الحركة
motion-full = كاملة
motion-reduced = مخففة
first-move = النقلة الأولى
mark = { $mark }
alternate = بالتناوب

reset-scores = تصفير النتائج
reset-scores-question = تصفير النتائج؟
reset-scores-warning = تعود كل النتائج إلى 0، ضد كل خصم وفي كل لعبة. تبقى الجولات في السجل.
reset = تصفير
erase-round-question = حذف هذه الجولة؟
erase-round-warning = ستحذف من السجل نهائيًا. تبقى النتائج والألغاز المأخوذة من أخطائك.
erase-history = حذف الكل
erase-history-question = حذف السجل كله؟
erase-history-warning = ستحذف كل الجولات نهائيًا، حتى غير المكتملة. تبقى النتائج والألغاز المأخوذة من أخطائك.
erase = حذف
cancel = إلغاء

## The rules

how-to-play = قواعد اللعبة { game-name }
got-it = فهمت
watch-again = { $rule } إعادة المشاهدة.
rule-take-turns = يضع كل لاعب بدوره علامة في خانة.
rule-three-in-a-row = الفوز بثلاث علامات في خط أفقي أو عمودي أو قطري.
rule-full-board = امتلاء اللوحة دون خط يعني التعادل.
rule-three-marks = لك ثلاث علامات فقط. تبهت أقدمها ثم تختفي.
rule-vanished-mark = العلامة التي تختفي لا تكمل خطًا.
rule-sixty-moves = الفوز بثلاث في خط، والتعادل بعد 60 نقلة.
rule-sends = خانة نقلتك ترسل الخصم إلى اللوحة المناظرة لها.
rule-small-board = ثلاث في خط تكسب لوحة. ومن أُرسل إلى لوحة مغلقة لعب حيث شاء.
rule-three-boards = ثلاث لوحات في خط تكسب الجولة.

keys = المفاتيح
keys-digits = من 1 إلى 9 للعب في خانة أو اختيار لوحة.
keys-arrows = الأسهم للتنقل أو لتصفح المراجعة.
keys-press = Enter أو المسافة للعب أو الضغط.
keys-tab = Tab للعنصر التالي، و Esc للرجوع.
keys-round = N لجولة جديدة. U أو Ctrl+Z للتراجع.
keys-coach = H للتلميح أو الأرقام، و R للمراجعة، و M لكتم الصوت.

## History

history = السجل
export = تصدير
import = استيراد
history-is-empty = كل جولاتك تحفظ هنا.
history-has-none-of = { game-name }: لا جولات بعد.
all-games = الكل
recent-results = النتائج الأخيرة
short-rounds = جولات قصيرة غير مكتملة: { $count }
recent-form = { $player ->
    [person] فاز X في { $wins }، تعادل { $ties }، فاز O في { $losses }
   *[other] فوز { $wins }، تعادل { $ties }، خسارة { $losses }
}
recent-form-spoken = { player-name }، { $count ->
    [zero] لا جولات
    [one] آخر جولة
    [two] آخر جولتين
    [few] آخر { $count } جولات
    [many] آخر { $count } جولة
   *[other] آخر { $count } جولة
}. { recent-form }.
round-result = { $finish ->
    [none] غير مكتملة
    [tie] تعادل
   *[other] { $player ->
        [person] فاز { $mark }
       *[other] { $resigned ->
            [yes] { $finish ->
                [win] استسلم صديقك
               *[loss] استسلمت
            }
            [time] { $finish ->
                [win] فزت بالوقت
               *[loss] خسرت بالوقت
            }
           *[no] { $finish ->
                [win] فزت
               *[loss] خسرت
            }
        }
    }
}
round-players = { game-name }، { $player ->
    [person] لاعبان
    [online] ضد صديق عن بعد
   *[other] ضد مستوى «{ player-name }»
}
round-day = { $ago ->
    [0] اليوم
    [1] أمس
   *[other] { $day } { month-name }{ $year ->
        [none] {""}
       *[other] {" "}{ $year }
    }
}
round-spoken = { round-result }. { round-players }. { round-day }.
round-erase = حذف: { round-spoken }
round-rejoin = الذهاب إلى غرفتها: { round-spoken }
round-damaged = هذه الجولة تالفة.
month-name = { $month ->
   *[1] يناير
    [2] فبراير
    [3] مارس
    [4] أبريل
    [5] مايو
    [6] يونيو
    [7] يوليو
    [8] أغسطس
    [9] سبتمبر
    [10] أكتوبر
    [11] نوفمبر
    [12] ديسمبر
}

## Notices

sound-switched = { $on ->
    [yes] الصوت يعمل.
   *[no] الصوت مكتوم.
}
round-kept = الجولة السابقة محفوظة في السجل.
round-kept-for-undo = جولتك محفوظة. زر «{ undo }» يعيدها.
scores-reset = تم تصفير النتائج.
link-shared = تمت مشاركة الرابط.
link-copied = تم نسخ الرابط.
game-copied = تم النسخ. يمكن لصديقك لصقه في نافذته.
no-clipboard = تعذر استخدام الحافظة، لذا طُبع الرابط في الطرفية.

bad-link = تعذر فتح النص
link-too-long = { bad-link }: النص أطول من 4 كيبيبايت.
link-has-no-game = { bad-link }: ليس فيه لعبة، مثل ‎#classic/5-1-9‎.
link-unknown-game = { bad-link }: "{ $text }" ليس classic أو vanishing أو ultimate.
link-not-a-square = { bad-link }: النقلة { $number }: "{ $text }" ليس خانة من 1 إلى 9.
link-not-two-digits = { bad-link }: النقلة { $number }: "{ $text }" ليس رقمين من 1 إلى 9، للوحة ثم للخانة، مثل 55.
link-misnumbered = { bad-link }: النقلة { $number }: الترقيم لا يطابق النقلات. الصيغة الصحيحة ‎1. 5 1 2. 9 3‎.
link-is-a-position = هذا وضع بلا نقلاته. يرجى كتابة النقلات بالترتيب، مثل ‎5 1 9‎ أو ‎55 51‎.
link-past-the-end = { bad-link }: النقلة { $number }: الجولة انتهت قبلها.
link-square-taken = { bad-link }: النقلة { $number }: الخانة { $text } مشغولة.
link-wrong-board = { bad-link }: النقلة { $number }: يجب أن تكون في اللوحة { $digit }.
link-board-closed = { bad-link }: النقلة { $number }: اللوحة { $digit } مغلقة.

storage-damaged = جزء من المحفوظات تالف. تُرك كما هو، والباقي موجود هنا.
storage-newer = حفظ إصدار أحدث بعض الجولات. هي سليمة، لكنها لا تظهر هنا.
storage-full = الحفظ متوقف: مساحة التخزين ممتلئة.
storage-blocked = الحفظ متوقف: التخزين محظور أو للقراءة فقط. يمكنك متابعة اللعب.
storage-unusable = الحفظ متوقف: تعذر استخدام التخزين. يمكنك متابعة اللعب.
storage-until-quit = ينسى Safari هذه الجولات عند إغلاقه. التصدير يحفظها.
storage-separate = لعبت في Safari من قبل؟ يمكن التصدير هناك والاستيراد هنا.
network-name = لاعب الحاسوب
download-under-way = { $name }: جارٍ التنزيل...
download-stalled = { $name }: توقف التنزيل. يرجى التحقق من الاتصال.
download-failed = { $name }: فشل التنزيل. يرجى التحقق من الاتصال.
download-missing = { $name }: لم يرسل الموقع الملف. يرجى المحاولة لاحقًا.
download-outdated = { $name }: صدر إصدار جديد من اللعبة. تلزم إعادة التحميل.
language-has-no-typeface = ليس في هذا الحاسوب خط للغة { $name }. يرجى تثبيت خط مثل Noto Sans.

exported = تم التصدير. الملف في مجلد التنزيلات.
exported-to-home = تم التصدير. الملف في مجلدك الرئيسي.
not-exported = تعذرت كتابة الملف.
no-file-chosen = لم يتم اختيار ملف. إن لم تُفتح نافذة، يرجى تثبيت zenity.
imported = { $count ->
    [zero] تم الاستيراد. لا جولات جديدة.
    [one] تم استيراد جولة واحدة.
    [two] تم استيراد جولتين.
    [few] تم استيراد { $count } جولات.
    [many] تم استيراد { $count } جولة.
   *[other] تم استيراد { $count } جولة.
}{ $damaged ->
    [zero] {""}
    [one] {" "}تم تجاهل سطر تالف واحد.
    [two] {" "}تم تجاهل سطرين تالفين.
    [few] {" "}تم تجاهل { $damaged } أسطر تالفة.
    [many] {" "}تم تجاهل { $damaged } سطرًا تالفًا.
   *[other] {" "}تم تجاهل { $damaged } سطر تالف.
}{ $cut ->
    [yes] {" "}الملف مبتور، وينقصه جزء.
   *[no] {""}
}{ $reset ->
    [yes] {" "}النقاط التي صُفّرت هنا تبقى مصفّرة.
   *[no] {""}
}
import-too-large = حجم الملف يتجاوز { $limit } ميبيبايت، فلم يُستورد شيء.
import-not-a-journal = هذا الملف ليس ناتجًا عن «تصدير»، فلم يُستورد شيء.
import-not-utf-8 = الملف بترميز UTF-16، فلم يُستورد شيء. يرجى حفظه بترميز UTF-8.
import-reformatted = أُعيد تنسيق الملف بعد تصديره، فلم يُستورد شيء. يلزم مدخل واحد في كل سطر.
import-newer = هذا الملف من إصدار أحدث، فلم يُستورد شيء.
import-unreadable = تعذرت قراءة الملف، فلم يُستورد شيء.

## The web page, before the game has started or after it has stopped. These take no arguments.

page-title = { title }
page-your-turn = دورك - { title }
page-news = جديد - { title }
page-loading = جارٍ تحميل اللعبة
page-still-loading = لحظة من فضلك: ما زالت اللعبة قيد التحميل.
page-stalled = توقف التنزيل. يرجى التحقق من الاتصال.
page-old = هذا المتصفح أقدم من أن يشغل اللعبة. يلزم Chrome أو Edge 96 أو Firefox 98 أو Safari 16.4 أو أحدث.
page-old-ios = تحتاج اللعبة إلى iOS أو iPadOS 16.4 أو أحدث. يرجى تحديث الجهاز من الإعدادات، فلن يفيد متصفح آخر.
page-old-android = هذا المتصفح أقدم من أن يشغل اللعبة. يرجى فتحها في Chrome 96 أو Firefox 98 أو أحدث من متجر التطبيقات.
page-wasm = تحتاج اللعبة إلى WebAssembly، وهو معطل هنا. يرجى السماح به في إعدادات أمان المتصفح، أو تجربة متصفح آخر.
page-wasm-ios = تحتاج اللعبة إلى WebAssembly، ويعطله نمط المنع. يمكن استثناء هذا الموقع من ذلك النمط.
page-webgl = تحتاج اللعبة إلى WebGL2، وهو غير متوفر أو معطل في هذا المتصفح. يرجى تفعيل تسريع الأجهزة أو تجربة متصفح آخر.
page-download = تعذر تنزيل اللعبة. يرجى التحقق من الاتصال.
page-context = أوقف المتصفح رسومات اللعبة. يرجى إعادة التحميل لمتابعة اللعب.
page-crash = عذرًا، توقفت اللعبة. يرجى إعادة التحميل لمتابعة اللعب.
page-try-again = إعادة المحاولة
page-reload = إعادة التحميل
page-copy = يمكنك نسخ هذا الرابط:
page-paste = يمكنك لصق جولة أو رابط:
page-open = فتح
page-party-code = رمز الحفلة:
page-join = انضمام
page-close = { close }
