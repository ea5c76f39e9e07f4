# Hindi. Model-written; en.ftl explains the arguments.

## Names that other messages use

title = टिक-टैक-टो
game-name = { $game ->
   *[classic] क्लासिक
    [vanishing] छूमंतर
    [ultimate] अल्टीमेट
}
player-name = { $player ->
   *[person] दो खिलाड़ी
    [online] ऑनलाइन दोस्त
    [easy] आसान
    [novice] नौसिखिया
    [medium] मध्यम
    [keen] चुस्त
    [sharp] तेज़
    [hard] कठिन
    [master] उस्ताद
    [expert] एक्सपर्ट
}
square-name = { $square ->
    [top-left] ऊपरी बाएँ
    [top-middle] ऊपर बीच वाले
    [top-right] ऊपरी दाएँ
    [middle-left] बीच के बाएँ
   *[centre] बीच वाले
    [middle-right] बीच के दाएँ
    [bottom-left] निचले बाएँ
    [bottom-middle] नीचे बीच वाले
    [bottom-right] निचले दाएँ
}
other-square-name = { $other ->
    [top-left] ऊपरी बाएँ
    [top-middle] ऊपर बीच वाले
    [top-right] ऊपरी दाएँ
    [middle-left] बीच के बाएँ
   *[centre] बीच वाले
    [middle-right] बीच के दाएँ
    [bottom-left] निचले बाएँ
    [bottom-middle] नीचे बीच वाले
    [bottom-right] निचले दाएँ
}
board-name = { $board ->
    [top-left] ऊपरी बाएँ
    [top-middle] ऊपर बीच वाले
    [top-right] ऊपरी दाएँ
    [middle-left] बीच के बाएँ
   *[centre] बीच वाले
    [middle-right] बीच के दाएँ
    [bottom-left] निचले बाएँ
    [bottom-middle] नीचे बीच वाले
    [bottom-right] निचले दाएँ
}
board-title = { $board ->
    [top-left] ऊपरी बायाँ बोर्ड
    [top-middle] ऊपर बीच वाला बोर्ड
    [top-right] ऊपरी दायाँ बोर्ड
    [middle-left] बीच का बायाँ बोर्ड
   *[centre] बीच वाला बोर्ड
    [middle-right] बीच का दायाँ बोर्ड
    [bottom-left] निचला बायाँ बोर्ड
    [bottom-middle] नीचे बीच वाला बोर्ड
    [bottom-right] निचला दायाँ बोर्ड
}
place = { $board ->
    [none] { square-name } खाने
   *[other] { board-name } बोर्ड के { square-name } खाने
}
coordinates = { $board ->
    [none] पंक्ति { $row }, कॉलम { $column }
   *[other] { board-name } बोर्ड की पंक्ति { $row }, कॉलम { $column }
}

## The header and the scoreboard

menu = मेन्यू
game-picker = खेल: { game-name }
rules = नियम
score = स्कोर
you = आप
chip-name = { $who ->
    [you] आप ({ $mark })
    [friend] दोस्त ({ $mark })
   *[other] खिलाड़ी { $mark }
}
opponent-picker = विरोधी: { player-name }
count = { $count }
ties = ड्रॉ
not-scored = बिना स्कोर
round-not-scored = यह राउंड स्कोर में नहीं जुड़ेगा।
ties-spoken = ड्रॉ: { $count }
wins-spoken = { $who ->
    [you] आप ({ $mark }): { $count }
    [friend] दोस्त ({ $mark }): { $count }
    [computer] कंप्यूटर ({ $mark }): { $count }
   *[other] { $mark }: { $count }
}

## The status: a headline, and a detail under it

status = { $ended ->
    [yes] { $headline } { $detail }
   *[no] { $headline }। { $detail }
}
turn-of = { $mark } की बारी
your-turn = आपकी बारी
computer-thinks = कंप्यूटर सोच रहा है
computer-not-ready = कंप्यूटर तैयार नहीं है
mark-wins = { $mark } की जीत!
you-win = आपकी जीत!
first-win = { player-name } पर पहली जीत
computer-wins = कंप्यूटर की जीत!
friends-turn = दोस्त की बारी
friend-wins = दोस्त की जीत!
tie = ड्रॉ रहा!
review-shows-why = वजह रिव्यू में देखें।
moves-left = { $count ->
    [one] ड्रॉ होने में { $count } चाल बाकी है।
   *[other] ड्रॉ होने में { $count } चालें बाकी हैं।
}
play-on-board = { board-name } बोर्ड पर चलें।
play-on-any-board = किसी भी खुले बोर्ड पर चलें।
pick-square = अब { board-name } बोर्ड पर खाना चुनें।
tap-again = वहाँ चलने के लिए फिर टैप करें।
refused-wait = कंप्यूटर की चाल का इंतज़ार करें।
refused-friend = दोस्त की चाल का इंतज़ार करें।
refused-watching = आप दर्शक हैं। चाल सिर्फ़ दोनों खिलाड़ी चल सकते हैं।
refused-taken = यह खाना खाली नहीं है।
refused-fading = यह निशान अभी है। यह अपने खिलाड़ी की अगली चाल के बाद गायब होगा।
refused-board = इस बोर्ड पर अभी नहीं चल सकते।
refused-over = यह राउंड खत्म हो चुका है।
refused-solved = यहाँ ढूँढने को और कुछ नहीं है।
play-computer = कंप्यूटर से खेलें
try-level = { player-name } आज़माएँ
try-game = { game-name } आज़माएँ
fix-mistake = अपनी गलती सुधारें

## Live play

invite = बुलाएँ
invite-a-friend = दोस्त को बुलाएँ
opening-room = रूम खुल रहा है...
send-this-link = यह लिंक भेजें, या दोस्त से कोड स्कैन करवाएँ। यही आपके हर राउंड में चलेगा।
link-is-local = यह लिंक सिर्फ़ इसी कंप्यूटर पर चलेगा। किसी और को बुलाने के लिए सर्वर का नेटवर्क पता डालें।
qr-code = लिंक का QR कोड
show-qr-code = QR कोड दिखाएँ
qr-code-needs-server = QR कोड के लिए एक पेज चाहिए। ऐसा सर्वर बताएँ जिस पर खेल हो।
as-typed = { $text }
server = सर्वर
change-server = सर्वर बदलें
name-a-server = ऑनलाइन खेलने के लिए सर्वर चाहिए, जो "tic-tac-toe serve" से चलता है। उसका पता लिखें या पेस्ट करें।
bad-server = यह सर्वर का पता नहीं है। पता ऐसा होता है: https://example.org या 192.168.1.5:8080
paste = पेस्ट करें
paste-link = खेल या लिंक पेस्ट करें

connecting = जुड़ रहे हैं
waiting-for-friend = दोस्त का इंतज़ार है
room-closed = कनेक्शन नहीं है
you-are = आप { $mark } हैं।
watching = { $resigned ->
    [none] आप दर्शक हैं।
   *[other] { $resigned } ने हार मान ली। आप दर्शक हैं।
}
take-seat = O बनकर खेलें
friend-away = दोस्त अभी यहाँ नहीं है। राउंड रुका रहेगा।
friend-is-away = दोस्त अभी यहाँ नहीं है।
friend-declined = दोस्त ने मना कर दिया।
friend-left = दोस्त ने रूम छोड़ दिया है। वापसी हो सकती है।
asks-take-back = दोस्त ने चाल वापस लेने की इजाज़त माँगी है।
asked-take-back = आपने चाल वापस लेने की इजाज़त माँगी है।
asks-next-round = { $another ->
    [yes] दोस्त का मन { game-name } खेलने का है।
   *[no] दोस्त का मन फिर खेलने का है।
}
asked-next-round = { $another ->
    [yes] आपने दोस्त से { game-name } खेलने को कहा है।
   *[no] आपने दोस्त से फिर खेलने को कहा है।
}
next-round-is = अगला राउंड { game-name } का होगा।
play-game = { game-name } खेलें
resigned = { $you ->
    [yes] आपने हार मान ली।
   *[no] दोस्त ने हार मान ली।
}
accept = मंज़ूर
decline = नामंज़ूर
withdraw = अनुरोध वापस लें
already-asked = आप पूछ चुके हैं। दोस्त का जवाब बाकी है।
resign = हार मानें
resign-question = इस राउंड में हार मान लें?
resign-warning = जीत दोस्त की होगी। इसके बाद फिर खेल सकते हैं।
leave-room-question = इस रूम से निकलें?
leave-room-warning = आपके जाने पर भी घड़ी चलती रहेगी। समय खत्म हुआ तो आप राउंड हार जाएँगे।
leave = निकलें

connection-lost = कनेक्शन टूट गया। फिर कोशिश जारी है...
awaits-server = अभी नहीं: सर्वर का जवाब आना बाकी है।
request-not-sent = कनेक्शन नहीं है। लौटते ही आपका अनुरोध भेजा जाएगा।
move-not-sent = कनेक्शन नहीं है। लौटते ही आपकी चाल भेजी जाएगी।
seat-not-saved = सेव नहीं हो रहा: रीलोड या बंद करने पर आपकी जगह चली जाएगी।
server-unreachable = सर्वर से संपर्क नहीं हो रहा। फिर कोशिश जारी है...
too-many-connections = आपके नेटवर्क से सर्वर पर बहुत ज़्यादा कनेक्शन हैं। फिर कोशिश जारी है...
moves-coming-back = सर्वर से आखिरी चालें खो गईं। दोस्त के जुड़ते ही लौट आएँगी।
tls-untrusted = यह कंप्यूटर सर्वर के प्रमाणपत्र पर भरोसा नहीं करता।
tls-expired = सर्वर का प्रमाणपत्र पुराना है, या इस कंप्यूटर की घड़ी गलत है।
tls-wrong-name = सर्वर का प्रमाणपत्र किसी और पते का है।
tls-failed = सर्वर सुरक्षित कनेक्शन नहीं देता। उसका पता जाँचें।
tls-not-built = गेम की यह कॉपी HTTPS के बिना बनी है।
room-gone = यह रूम अब नहीं है। रूम आखिरी चाल के बाद 30 दिन तक रहता है।
server-too-new = सर्वर गेम के इस वर्शन से नया है। गेम अपडेट करें या पेज रीलोड करें।
too-many-rooms = आपके नेटवर्क से बहुत ज़्यादा रूम खोले गए हैं। बाद में कोशिश करें।
too-many-watchers = यह रूम भर चुका है।
room-elsewhere = यह रूम दूसरे सर्वर पर है। वहाँ जाने के लिए इसका लिंक खोलें।
link-bad-code = यह लिंक नहीं खुल सकता: इसका कोड अधूरा या गलत है। लिंक दोबारा माँगें।
link-no-server = यह लिंक नहीं खुल सकता: ऑनलाइन खेलने के लिए सर्वर चाहिए, जो यहाँ नहीं है।

## Characters

creature-name = { $creature ->
   *[chick] चूज़ा
    [frog] मेंढक
    [rabbit] खरगोश
    [octopus] ऑक्टोपस
    [fox] लोमड़ी
    [robot] रोबोट
    [owl] उल्लू
    [dragon] ड्रैगन
    [cat] बिल्ली
    [bear] भालू
    [mouse] चूहा
    [penguin] पेंगुइन
    [elephant] हाथी
    [crab] केकड़ा
    [lion] शेर
    [bee] मधुमक्खी
}
colour-name = { $colour ->
   *[yellow] पीला
    [green] हरा
    [pink] गुलाबी
    [purple] बैंगनी
    [orange] नारंगी
    [blue] नीला
    [brown] भूरा
    [red] लाल
    [grey] स्लेटी
    [magenta] मैजेंटा
    [white] सफ़ेद
    [black] काला
    [indigo] गहरा नीला
    [turquoise] फ़िरोज़ी
    [gold] सुनहरा
    [lime] धानी
}
hi-colour-f = { $colour ->
   *[yellow] पीली
    [green] हरी
    [pink] गुलाबी
    [purple] बैंगनी
    [orange] नारंगी
    [blue] नीली
    [brown] भूरी
    [red] लाल
    [grey] स्लेटी
    [magenta] मैजेंटा
    [white] सफ़ेद
    [black] काली
    [indigo] गहरी नीली
    [turquoise] फ़िरोज़ी
    [gold] सुनहरी
    [lime] धानी
}
character-name = { $creature ->
    [fox] { hi-colour-f }
    [cat] { hi-colour-f }
    [bee] { hi-colour-f }
   *[other] { colour-name }
} { creature-name }
your-character = आपका किरदार
creature = जीव
colour = रंग
done = हो गया

## My rooms

my-rooms = मेरे रूम
more-rooms = और रूम: { $count }
rooms-wait = आपका इंतज़ार कर रहे रूम: { $count }
rooms-limit = गेम सिर्फ़ आपके नए रूम पर नज़र रखता है, हर सर्वर पर { $limit } तक।
room-is-empty = अभी कोई नहीं
room-invited = न्योता खुला है
room-friends-turn = दोस्त की बारी
room-asks-take-back = चाल वापसी की माँग
room-asks-rematch = फिर खेलने का न्योता
room-asks-other-game = दूसरे खेल का न्योता
room-clock-runs = आपकी घड़ी चालू है
room-asked-take-back = आपने वापसी माँगी
room-asked-rematch = आपने फिर बुलाया
room-asked-other-game = आपका प्रस्ताव
room-won = आप जीते
room-lost = आप हारे
room-won-on-time = आप समय से जीते
room-lost-on-time = आप समय से हारे
room-declined = मना कर दिया
room-unsent = भेजना बाकी है
room-expired = मियाद खत्म
room-seat-lost = जगह चली गई
room-not-followed = नज़र में नहीं
room-score = { $wins } : { $losses }
room-spoken = { $first }। { $second }। { game-name }। { recent-form }।
room-calls = { $first }: { $second }।
call-your-turn = { $first } को आपकी चाल का इंतज़ार है।
call-clock-runs = { $first } के खिलाफ़ आपकी घड़ी चल रही है।
call-friends-turn = { $first } की बारी है।
call-other-game = { $first } का न्योता: { game-name }।
call-resigned = { $first } ने हार मान ली।
call-result = { $first } के खिलाफ़: { $second }।
friend-joined = { character-name } अब आपके रूम में है।
go-there = वहाँ जाएँ
forget = हटाएँ
room-forget = { forget }: { room-spoken }
forget-question = यह रूम हटा दें?
forget-warning = यह डिवाइस अपनी जगह हमेशा के लिए छोड़ देगा। राउंड इतिहास में रहेंगे।
forget-resigns = आप यह राउंड हार मानेंगे, और जीत { $first } की होगी।
forget-cannot-resign = कनेक्शन के बिना हार नहीं मान सकते, और { $first } का इंतज़ार जारी रहेगा।
notify-me = सूचना दें
notifying = सूचनाएँ चालू
not-notifying = सूचनाएँ बंद
notifications-blocked = सूचनाएँ बंद हैं। ब्राउज़र की सेटिंग में इस साइट को इजाज़त दें।
notifications-unavailable = यहाँ सूचनाएँ नहीं दिख सकतीं। शीर्षक फिर भी बताएगा।
notifications-on = जब तक गेम खुला है, आपके रूम की खबरें यहाँ मिलेंगी।

## A room's links

room-link = रूम का लिंक
send-watch-link = इस लिंक से खेल देखा जा सकता है, खेला नहीं।
invite-again = फिर बुलाएँ
other-device = दूसरे डिवाइस पर जारी रखें
other-device-title = दूसरा डिवाइस
seat-link-is-private = यह लिंक सिर्फ़ आपके लिए है: जो इसे खोलेगा, आपकी जगह खेलेगा। इस डिवाइस पर भी जगह बनी रहेगी।
seat-link-not-copied = क्लिपबोर्ड काम नहीं कर रहा। कोड स्कैन करें या लिंक लिखें।
seat-link-is-old = इस लिंक से अब जगह नहीं मिलती। जहाँ खेलते हैं, वहाँ से नया लें।
seat-already-held = इस रूम में इस डिवाइस की जगह पहले से है, वही रहेगी।
seat-was-taken = पहली चाल से पहले आप यहाँ नहीं थे, तो किसी और ने आपकी जगह ले ली।
own-room = मेरा ही रूम?
own-room-how = अपनी जगह यहाँ लाने के लिए, जिस डिवाइस पर खेलते हैं उस पर यह रूम खोलें। "{ room-link }", फिर "{ other-device }" दबाएँ और वह लिंक यहाँ खोलें।
watching-own-room = आप दर्शक हैं। रूम आपका है? जहाँ खेलते हैं, वहाँ "{ other-device }" चुनें।

## The clock

clock = घड़ी
no-clock = बिना घड़ी
clock-name = { $minutes }+{ $seconds }
clock-rule = घड़ी: हर एक को { $minutes } मिनट, और हर चाल पर { $seconds } सेकंड।
clocks-spoken = बचा समय: X { $first }, O { $second }
clock-is-low = आपके आखिरी दस सेकंड!
you-ran-out = आपका समय खत्म हो गया।
friend-ran-out = दोस्त का समय खत्म हो गया।
mark-ran-out = { $mark } का समय खत्म हो गया।

## A party

party = पार्टी
party-code = पार्टी का कोड
party-code-is = { party-code }: { $text }
party-how-to-join = तस्वीर स्कैन करें, या { $text } खोलकर मेन्यू में "{ party-code }" चुनें।
party-summary = { game-name }, { $count } मिनट, { clock-name }
party-guests = मेहमान: { $count }
party-needs-two = शुरू करने के लिए दो मेहमान चाहिए।
party-wait-for-start = मेज़बान जल्द शुरू करेंगे।
party-scoring = जीत के 2 अंक, और ड्रॉ का 1।
party-options = विकल्प
party-length = खेल के मिनट
party-clock = हर खिलाड़ी की घड़ी: मिनट + हर चाल पर सेकंड
party-play-too = मैं भी
party-stop-playing = खेलना रोकें
party-close-door = ताला
party-open-door = खोलें
party-start = शुरू
party-end = अभी खत्म
party-end-warning = चल रहे राउंड के अंक नहीं मिलेंगे।
party-again-warning = मेहमान रहेंगे, उनके अंक मिट जाएँगे। ज़रूरत हो तो पहले तालिका सेव करें।
party-save = CSV सेव करें
party-remove = हटाएँ
party-remove-warning = यह मेहमान बाहर होगा और अंक खो देगा। “{ party-close-door }” उसे दोबारा जुड़ने से रोकता है।
party-leave-warning = पार्टी आपके बिना चलती रहेगी। आज “{ party }” दबाकर मेज़बान के रूप में लौट सकते हैं।
party-resign-warning = यह राउंड हार जाएँगे, पर आपके अंक बने रहेंगे।
party-finish-first = पहले यह राउंड पूरा करें, या हार मान लें।
party-left-today = आज आप एक पार्टी से निकले थे। वहाँ आपकी जगह बनी हुई है।
party-go-back = वापस जाएँ
party-new = नई पार्टी
party-standing = स्थान { $number }, { party-points }
party-earned = आपके खाते में { party-points }।
party-opponent = सामने: { character-name }।
party-versus = { $first } बनाम { $second }।
party-turn-of = { $first } की बारी
party-winner = { $first } की जीत!
party-shared-win = पहला स्थान साझा है!
party-time-left = बचा समय: { $first }
party-pairing = जोड़ी बन रही है
party-paused = विराम
party-back = मैं तैयार
party-last-rounds = आखिरी राउंड
party-over = पार्टी खत्म हुई
party-door-closed = पार्टी पर ताला है: कोई नया नहीं जुड़ सकता।
party-gone = इस कोड की कोई पार्टी नहीं है। कोड जाँचें या मेज़बान से पूछें।
party-bad-code = पार्टी के कोड में 6 अक्षर और अंक होते हैं। कोड या लिंक जाँचें।
party-full = पार्टी भर गई है। सीमा { $limit } है।
party-removed = मेज़बान ने आपको पार्टी से हटा दिया है।
party-too-many-guesses = आपके नेटवर्क से बहुत से गलत कोड आए। थोड़ा रुकें या लिंक खोलें।
party-other-version = इस सर्वर पर पार्टी नहीं हो सकती। सर्वर या खेल को अपडेट करना होगा।
party-points = { $count } अंक

## The buttons under the board

undo = अनडू
hint = हिंट
new-round = नया राउंड
review = रिव्यू
play-again = फिर खेलें
back = लौटें
previous-move = पिछली चाल
next-move = अगली चाल
try-again = यहाँ से दोबारा आज़माएँ
try-again-short = दोबारा
next-mistake = अगली गलती
next-mistake-short = गलती
show-me = दिखाएँ
back-to-round = राउंड पर लौटें
back-to-round-short = राउंड
follow-best-line = बेस्ट चालें देखें
follow-best-line-short = बेस्ट चालें
play-on-against = आगे किससे खेलें?

## The board, for screen readers

board = बोर्ड
square = { $board ->
    [none] पंक्ति { $row }, कॉलम { $column }
   *[other] { board-title }, पंक्ति { $row }, कॉलम { $column }
}: { $mark ->
    [none] खाली
   *[other] { $mark }
}{ $vanishing ->
    [yes] , अब यही गायब होगा
   *[no] {""}
}{ $hinted ->
    [yes] , हिंट
   *[no] {""}
}{ $verdict ->
    [none] {""}
   *[other] , { $turn } के लिए { verdict }
}{ $played ->
    [yes] , यही चाल चली
   *[no] {""}
}{ $better ->
    [yes] , बेहतर चाल
   *[no] {""}
}
square-worth = { $first }, { $second }
small-board = { board-title }: { $mark ->
    [none] { $playable ->
        [yes] यहाँ चल सकते हैं
       *[no] यहाँ नहीं चल सकते
    }
   *[other] { $mark } ने जीता
}
sends-to = { $board ->
    [none] इससे { $mark } को किसी भी खुले बोर्ड पर चलने की छूट मिलेगी।
   *[other] इससे { $mark } को { board-name } बोर्ड पर चलना होगा।
}
board-is-empty = बोर्ड खाली है।
last-move-is = अब आखिरी चाल { coordinates } पर है।
played = { $mark } ने { coordinates } पर चाल चली।
played-and-won-board = { played } इससे वह बोर्ड जीत लिया।
played-and-vanished = { played } पंक्ति { $gone_row }, कॉलम { $gone_column } से उसका निशान गायब हो गया।

## The coach

looking-for-hint = अच्छी चाल ढूँढ रहे हैं...
hint-move = { place } में चलें: { because }।{ also-wins }
answer = { $mark } की चाल { place } में: { because }।{ also-wins }
would-answer = { $mark } की चाल { place } में होती: { because }।{ also-wins }
also-wins = { $wins ->
    [yes] {" "}जीत पक्की है।
   *[no] {""}
}
because = { $reason ->
    [wins] इससे जीत मिलती है
    [blocks] इससे एक लाइन रुकती है
    [forks] इससे एक साथ दो खतरे बनते हैं
    [uses-vanishing] { $opponent } का सबसे पुराना निशान गायब होगा और लाइन खुल जाएगी
    [forces-win] इससे { $count ->
        [one] { $count } चाल
       *[other] { $count } चालों
    } के अंदर जीत पक्की है
    [stops-fork] इससे दो खतरों वाला दोहरा वार रुकता है
    [keeps-tie] इससे ड्रॉ बना रहता है
    [holds-out] बाज़ी नहीं बचेगी, पर हार सबसे देर से होगी
    [lost] सही खेल के आगे बाज़ी नहीं बच सकती
    [only-move] बस यही एक चाल है
    [wins-board] { $stake ->
        [own-line] इससे वह बोर्ड मिलता है और बोर्डों की लाइन का मौका बनता है
        [their-line] इससे वह बोर्ड मिलता है और बोर्डों की एक लाइन रुकती है
       *[none] इससे वह बोर्ड मिलता है
    }
    [blocks-board] { $stake ->
        [their-line] इससे वह लाइन रुकती है जो { $opponent } को बोर्ड और बाज़ी जिता देती
       *[none] इससे उस बोर्ड पर { $opponent } की लाइन रुकती है
    }
    [threatens-board] { $stake ->
        [own-line] इससे वह बोर्ड और बाज़ी, दोनों जीतने का मौका बनता है
       *[none] इससे वह बोर्ड जीतने का मौका बनता है
    }
    [gives-up-board] एक बोर्ड देकर दूसरा बोर्ड या खुली छूट मिलती है
    [only-safe] बाकी हर चाल में बोर्ड या खुली छूट देनी पड़ती है
    [sends-into-trap] फिर { $opponent } को बोर्ड या खुली छूट देनी पड़ेगी
    [sends-safely] { $opponent } को वहाँ जाना होगा जहाँ बोर्ड नहीं जीता जा सकता
    [sends-harmlessly] अगले बोर्ड पर { $opponent } के लिए जीतने, रोकने या वार करने को कुछ नहीं
   *[looks-best] यही सबसे अच्छी चाल लगती है, लगभग { $percent }%
}

side-name = { $who ->
    [you] आप
    [computer] कंप्यूटर
    [friend] दोस्त
   *[person] { $mark }
}
hi-side-joined = { side-name }{ $who ->
    [you] {""}
   *[other] {" "}
}
side-title = { side-name }
verdict = { $verdict ->
    [wins] जीत
    [ties] ड्रॉ
    [loses] हार
   *[estimate] लगभग { $percent }%
}
worth = { $verdict ->
    [wins] { $count } में जीत
    [ties] ड्रॉ
    [loses] { $count } में हार
   *[estimate] { $chance }%
}
numbers = आँकड़े
best-line-is = बेस्ट चालें: { $text }
moves = चालें
no-moves-yet = चाल आज़माने के लिए किसी खाने पर टैप करें।
listed-move = चाल { $number }: { $mark }, { coordinates }{ $mistake ->
    [yes] , गलती
   *[no] {""}
}{ $variation ->
    [yes] , वैकल्पिक क्रम में
   *[no] {""}
}
no-help-while-live = यह ऑनलाइन राउंड खत्म होने तक कोच किसी की मदद नहीं करेगा।
mark-played = { $mark } की चाल
better-move = बेहतर
reviewing = राउंड की जाँच हो रही है...
review-step = चाल { $number } (कुल { $count })
review-revised = चाल { $number }, गौर से देखने पर
review-end = राउंड खत्म
graph = { hi-side-joined }की संभावना: इस चाल पर { $percent }%, सबसे कम { $lowest }% और सबसे ज़्यादा { $highest }%।
graph-side = { $who ->
    [person] खिलाड़ी { $mark }
   *[other] { side-title }
}

turning-point = अहम मोड़: चाल { $number }
two-lines =
    { $first }
    { $second }
two-sentences = { $first } { $second }
how-well = { side-title }: { $sound ->
    [one] { $sound } अच्छी चाल
   *[other] { $sound } अच्छी चालें
}, { $mistakes ->
    [0] कोई गलती नहीं
    [one] { $mistakes } गलती
   *[other] { $mistakes } गलतियाँ
}।
review-nothing-decisive = कोई एक चाल निर्णायक नहीं लगती।
review-nothing-yet = अब तक किसी चाल से नतीजा नहीं बदला।
review-faultless-tie = बेदाग ड्रॉ: किसी से चूक नहीं हुई।
review-forced = { hi-side-joined }के पास पहली चाल से ही पक्की जीत थी, जो हाथ से नहीं गई।
review-sound = चाल { $number } { $reason ->
    [wins] ने बाज़ी जिताई
    [blocks] ने एक लाइन रोकी
    [forks] ने दोहरा वार किया: एक साथ दो खतरे
    [uses-vanishing] ने उस लाइन पर वार किया जहाँ { $opponent } का सबसे पुराना निशान गायब होने वाला था
    [forces-win] ने { hi-side-joined }को जीत की राह पर रखा
    [stops-fork] ने दोहरा वार रोका
    [keeps-tie] ने ड्रॉ बनाए रखा
    [holds-out] { hi-side-joined }को बचा न सकी, पर सबसे देर तक टिकी
    [lost] { hi-side-joined }को बचा न सकी
    [only-move] के सिवा कोई चाल नहीं थी
    [wins-board] ने एक बोर्ड जिताया
    [blocks-board] ने उस बोर्ड पर { $opponent } की लाइन रोकी
    [threatens-board] ने वह बोर्ड जीतने का मौका बनाया
    [gives-up-board] ने दूसरे बोर्ड या खुली छूट के बदले एक बोर्ड दिया
    [only-safe] के सिवा हर चाल में बोर्ड या खुली छूट देनी पड़ती
    [sends-into-trap] ने { $opponent } को बोर्ड या खुली छूट देने पर मजबूर किया
    [sends-safely] ने { $opponent } को वहाँ भेजा जहाँ बोर्ड नहीं जीता जा सकता था
    [sends-harmlessly] ने { $opponent } को वहाँ भेजा जहाँ जीतने, रोकने या वार करने को कुछ नहीं था
   *[looks-best] ठीक लगती है: { hi-side-joined }की संभावना लगभग { $percent }%
}।{ also-wins }
review-missed-win-in-one = चाल { $number } पर { hi-side-joined }ने { place } में सीधी जीत का मौका गँवाया।
review-missed-win = चाल { $number } पर { hi-side-joined }ने जीत गँवाई: { remedy }।
review-allowed-fork = चाल { $number } ने दोहरे वार का मौका देकर बाज़ी गँवाई: { remedy }।
review-allowed-trick = चाल { $number } पर गायब होते निशान से बाज़ी गई: { remedy }।
review-lost = चाल { $number } ने बाज़ी गँवाई: { remedy }।
review-allowed-forced-win = चाल { $number } ने विरोधी की जीत पक्की कर दी: { remedy }।
review-allowed-win-in-one = चाल { $number } ने विरोधी को सीधी जीत दी: { place } में भी हार होती, पर देर से।
review-settled = चाल { $number } से ड्रॉ ही हाथ लगा: { remedy }।
review-gave-board = चाल { $number } ने एक बोर्ड दे दिया: { remedy }।
review-missed-board = चाल { $number } ने बोर्ड का मौका गँवाया: { remedy }।
review-gave-choice = चाल { $number } ने खुली छूट दे दी: { remedy }।
review-costly = चाल { $number } से { hi-side-joined }की संभावना लगभग { $percent }% रह गई: { remedy }।
remedy = { $better ->
    [blocks] { place } में रोकना ज़रूरी था
    [forks] { place } में चलते तो दोहरा वार होता
    [only] { after-opening }सिर्फ़ { place } में चलने से { wins-or-holds }
    [two] { after-opening }सिर्फ़ { place } या { other-square-name } खाने में चलने से { wins-or-holds }
    [kind] { after-opening }सिर्फ़ { kind-name } में चलने से { wins-or-holds }
    [unproven] { place } की चाल बेहतर लगती है
   *[some] { after-opening }{ place } में चलते तो { wins-or-holds }
}
after-opening = { $opening ->
    [centre] बीच की चाल के बाद{" "}
    [corner] कोने की चाल के बाद{" "}
    [side] किनारे की चाल के बाद{" "}
   *[none] {""}
}
kind-name = { $kind ->
   *[centre] बीच वाले खाने
    [corner] किसी कोने
    [side] किनारे के किसी खाने
}
wins-or-holds = { $wins ->
    [yes] जीत मिल जाती
   *[no] बाज़ी बच जाती
}
then-game = { $count ->
    [1] पर अब { $opponent } की सीधी जीत है।
   *[other] पर अब { $count } चालों के अंदर { $opponent } की जीत है।
}
then-board = पर अब { board-title } { $opponent } का होगा।
then-later-board = पर अब { board-title } { $opponent } का हो सकता है।
then-tie = पर अब { $opponent } का ड्रॉ पक्का है।
then-choice = पर अब { $opponent } किसी भी बोर्ड पर चल सकता है।
then-threat = पर अब { board-name } बोर्ड पर { $opponent } का खतरा है।
then-reply = पर अब { $opponent } { place } में चलेगा।

showing = { $missed ->
    [yes] जो जीत छूट गई
   *[no] उस चाल का अंजाम
}
trying = { $verdict ->
    [none] एक चाल की आज़माइश
    [estimate] { hi-side-joined }के लिए लगभग { $percent }%
    [ties] इसमें ड्रॉ है
   *[other] इसमें { hi-side-joined }की { verdict } है
}

## Puzzles

puzzles = पहेलियाँ
daily-puzzle = रोज़ की पहेली
own-mistakes = आपकी गलतियाँ
this-position = यह स्थिति
recent-days = पिछले दिनों की पहेलियाँ
course = कोर्स
streak = { $count } दिन
daily-spoken = { $solved ->
    [yes] आज हल कर ली।
   *[no] आज हल नहीं की।
} सिलसिला: { streak }।
lesson-name = { $lesson ->
   *[take-the-win] जीत लपकें
    [block] रोकें
    [fork] दोहरा वार
    [stop-a-fork] दोहरा वार रोकें
    [vanishing-mark] गायब होता निशान
    [send-well] सही जगह भेजें
    [give-up-a-board] बोर्ड की कुर्बानी
    [win-by-force] पक्की जीत
}
lesson-idea = { $lesson ->
   *[take-the-win] विरोधी की लाइन छोड़ें, पहले अपनी पूरी करें।
    [block] विरोधी के दो निशान एक लाइन में हैं। रास्ता रोकें।
    [fork] एक साथ दो खतरे बनाएँ। रोका एक ही जा सकता है।
    [stop-a-fork] विरोधी की अगली चाल से एक साथ दो खतरे बनेंगे। ऐसा न होने दें।
    [vanishing-mark] फीका निशान अपने खिलाड़ी की अगली चाल पर हट जाता है, फिर कुछ नहीं रोकता।
    [send-well] देखें कि हर खाना विरोधी को किस बोर्ड पर भेजेगा।
    [give-up-a-board] विरोधी को एक बोर्ड लेने दें, और देखें कि फिर आपकी चाल कहाँ होगी।
    [win-by-force] वह चाल ढूँढें जिसका विरोधी के पास कोई तोड़ न हो।
}
so-many-of = { $count } में से { $number }
lesson-progress = { $count } में से { $number } हल।
puzzle-goal = { $goal ->
   *[win] { $mark } बनकर जीतें
    [save] { $mark } की बाज़ी बचाएँ
    [estimate] { $mark } की बेहतर चाल ढूँढें
}
puzzle-of-day = रोज़ की पहेली: { round-day }
day-spoken = { puzzle-of-day }। { $solved ->
    [yes] हल हो गई।
   *[no] हल नहीं हुई।
}
daily-caption = { title } ({ game-name })। { puzzle-of-day }। हल हो गई। { my-streak }
puzzle-source = { $source ->
    [course] { lesson-name }, { so-many-of }
    [daily] रोज़ की पहेली
    [other-day] { puzzle-of-day }
    [own] आपके राउंड से, घुमाकर या पलटकर
    [last-round] आपके पिछले राउंड से
   *[shared] शेयर करने लायक पहेली
}
puzzle-spoken = { puzzle-goal }। { puzzle-source }।
looking-for-puzzle = पहेली ढूँढ रहे हैं...
skip = छोड़ें
next-puzzle = अगली
puzzle-right = { $goal ->
   *[win] बढ़िया। आगे बढ़ें।
    [save] बढ़िया। सँभलकर चलें।
}
puzzle-wrong = यह चाल सही नहीं
puzzle-only-ties = इससे ड्रॉ होगा, जबकि जीत मुमकिन है।
puzzle-unproven = शायद काम कर जाए, पर साबित नहीं होता। कोई पक्की चाल ढूँढें।
puzzle-other-idea = यह भी सही है, पर इस पाठ का विषय नहीं।
puzzle-is-estimate = यह अनुमान है: एक-दो चालें बाकी से साफ़ बेहतर लगती हैं।
solved = हल हो गई
streak-is = पहेलियों का सिलसिला: { streak }।
my-streak = मेरा सिलसिला: { streak }।
comes-back = यह पहेली किसी और दिन फिर आएगी।
todays-is-waiting = यह पिछले दिन की पहेली थी। "{ next-puzzle }" से आज की खुलेगी।
no-puzzle-over = यह पहेली नहीं बनती: राउंड खत्म हो चुका है।
no-puzzle-nothing = यह पहेली नहीं बनती: हर चाल का नतीजा एक ही है, ढूँढने को कुछ नहीं।
no-puzzle-unproven = यह पहेली नहीं बनती: साबित नहीं होता कि कौन-सी चाल जिताएगी या बचाएगी, और कोई साफ़ बेहतर भी नहीं।
no-mistakes-left = अभी आपकी कोई गलती बाकी नहीं। नई गलतियाँ आपके पूरे किए राउंड से आती हैं।

## Sheets

close = बंद करें
share = शेयर करें
choose-game = खेल चुनें
choose-opponent = किससे खेलना है?
level-rung = { $beaten ->
    [yes] लेवल { $number }। आपने इसे हराया है।
   *[no] लेवल { $number }।
}
two-players = यहीं दो खिलाड़ी
your-side = आपका निशान
side = { $mark } बनकर खेलें
seating = कैसे बैठें
side-by-side = अगल-बगल
face-to-face = आमने-सामने

language = भाषा
settings = सेटिंग
sound = आवाज़
on = चालू
off = बंद
theme = थीम
follow-system = सिस्टम
theme-light = लाइट
theme-dark = डार्क
theme-high-contrast = हाई कंट्रास्ट
motion = एनिमेशन
motion-full = पूरा
motion-reduced = कम
first-move = पहली चाल
mark = { $mark }
alternate = बारी-बारी

reset-scores = स्कोर रीसेट करें
reset-scores-question = स्कोर रीसेट कर दें?
reset-scores-warning = हर खेल में, हर विरोधी के खिलाफ़ स्कोर 0 हो जाएगा। राउंड इतिहास में बने रहेंगे।
reset = रीसेट करें
erase-round-question = यह राउंड मिटा दें?
erase-round-warning = यह इतिहास से हमेशा के लिए मिट जाएगा। स्कोर और आपकी गलतियों से बनी पहेलियाँ बनी रहेंगी।
erase-history = सब मिटाएँ
erase-history-question = पूरा इतिहास मिटा दें?
erase-history-warning = सारे राउंड हमेशा के लिए मिट जाएँगे, अधूरे भी। स्कोर और आपकी गलतियों से बनी पहेलियाँ बनी रहेंगी।
erase = मिटाएँ
cancel = रद्द करें

## The rules

how-to-play = { game-name } कैसे खेलें
got-it = ठीक है
watch-again = { $rule } फिर देखें।
rule-take-turns = बारी-बारी से एक खाने में निशान लगाएँ।
rule-three-in-a-row = एक लाइन में तीन हों तो जीत: आड़ी, खड़ी या तिरछी।
rule-full-board = बोर्ड भर जाए और लाइन न बने, तो ड्रॉ।
rule-three-marks = आपके सिर्फ़ तीन निशान रहते हैं। सबसे पुराना फीका होकर गायब हो जाता है।
rule-vanished-mark = गायब होने वाले निशान से लाइन पूरी नहीं होती।
rule-sixty-moves = एक लाइन में तीन हों तो जीत। 60 चालों के बाद ड्रॉ।
rule-sends = आप जो खाना चुनें, विरोधी को उसी जगह वाले बोर्ड पर चलना होगा।
rule-small-board = लाइन में तीन हों तो बोर्ड आपका। बंद बोर्ड मिले तो कहीं भी चलें।
rule-three-boards = एक लाइन में तीन बोर्ड जीतें, तो राउंड आपका।

keys = कीबोर्ड
keys-digits = 1 से 9: खाने में चलें या बोर्ड चुनें।
keys-arrows = तीर: इधर-उधर जाएँ, या रिव्यू में आगे-पीछे।
keys-press = Enter या Space: चाल चलें या बटन दबाएँ।
keys-tab = Tab: अगला कंट्रोल। Esc: लौटें।
keys-round = N: नया राउंड। U या Ctrl+Z: अनडू।
keys-coach = H: हिंट या आँकड़े। R: रिव्यू। M: आवाज़ बंद।

## History

history = इतिहास
export = एक्सपोर्ट
import = इंपोर्ट
history-is-empty = आपका खेला हर राउंड यहाँ रहता है।
history-has-none-of = { game-name }: अभी कोई राउंड नहीं।
all-games = सभी
recent-results = हाल के नतीजे
short-rounds = छोटे अधूरे राउंड: { $count }
recent-form = { $player ->
    [person] X की जीत { $wins }, ड्रॉ { $ties }, O की जीत { $losses }
   *[other] जीत { $wins }, ड्रॉ { $ties }, हार { $losses }
}
recent-form-spoken = { player-name }, { $count ->
    [one] पिछला { $count } राउंड
   *[other] पिछले { $count } राउंड
}। { recent-form }।
round-result = { $finish ->
    [none] अधूरा
    [tie] ड्रॉ
   *[other] { $player ->
        [person] { $mark } की जीत
       *[other] { $resigned ->
            [yes] { $finish ->
                [win] दोस्त ने हार मानी
               *[loss] आपने हार मानी
            }
            [time] { $finish ->
                [win] समय पर जीत
               *[loss] समय खत्म, हार
            }
           *[no] { $finish ->
                [win] आपकी जीत
               *[loss] आपकी हार
            }
        }
    }
}
round-players = { game-name }, { $player ->
    [person] दो खिलाड़ी
    [online] ऑनलाइन दोस्त के खिलाफ़
   *[other] { player-name } लेवल के खिलाफ़
}
round-day = { $ago ->
    [0] आज
    [1] कल
   *[other] { $day } { month-name }{ $year ->
        [none] {""}
       *[other] {" "}{ $year }
    }
}
round-spoken = { round-result }। { round-players }। { round-day }।
round-erase = मिटाएँ: { round-spoken }
round-rejoin = इसके रूम में जाएँ: { round-spoken }
round-damaged = इस राउंड का डेटा खराब है।
month-name = { $month ->
   *[1] जनवरी
    [2] फ़रवरी
    [3] मार्च
    [4] अप्रैल
    [5] मई
    [6] जून
    [7] जुलाई
    [8] अगस्त
    [9] सितंबर
    [10] अक्टूबर
    [11] नवंबर
    [12] दिसंबर
}

## Notices

sound-switched = { $on ->
    [yes] आवाज़ चालू है।
   *[no] आवाज़ बंद है।
}
round-kept = पिछला राउंड इतिहास में सेव है।
round-kept-for-undo = आपका राउंड सेव है। { undo } से वह लौट आएगा।
scores-reset = स्कोर रीसेट हो गए।
link-shared = लिंक शेयर हो गया।
link-copied = लिंक कॉपी हो गया।
game-copied = कॉपी हो गया। दोस्त इसे अपनी विंडो में पेस्ट कर सकते हैं।
no-clipboard = क्लिपबोर्ड काम नहीं कर रहा, इसलिए लिंक टर्मिनल में दिया गया है।

bad-link = यह नहीं खुल सकता
link-too-long = { bad-link }: टेक्स्ट 4 KiB से लंबा है।
link-has-no-game = { bad-link }: इसमें #classic/5-1-9 जैसा कोई खेल नहीं है।
link-unknown-game = { bad-link }: "{ $text }" की जगह classic, vanishing या ultimate होना चाहिए।
link-not-a-square = { bad-link }: चाल { $number }: "{ $text }" 1 से 9 तक का खाना नहीं है।
link-not-two-digits = { bad-link }: चाल { $number }: "{ $text }" की जगह 1 से 9 तक के दो अंक चाहिए, पहले बोर्ड फिर खाना, जैसे 55।
link-misnumbered = { bad-link }: चाल { $number }: नंबर चालों से मेल नहीं खाते। ऐसे लिखें: 1. 5 1 2. 9 3
link-is-a-position = यह सिर्फ़ स्थिति है, इसमें चालें नहीं हैं। चालें क्रम से लिखें, जैसे 5 1 9 या 55 51।
link-past-the-end = { bad-link }: चाल { $number }: खेल पहले ही खत्म हो चुका है।
link-square-taken = { bad-link }: चाल { $number }: खाना { $text } पहले से भरा है।
link-wrong-board = { bad-link }: चाल { $number }: यह चाल बोर्ड { $digit } पर होनी चाहिए।
link-board-closed = { bad-link }: चाल { $number }: बोर्ड { $digit } बंद है।

storage-damaged = सेव किए डेटा का कुछ हिस्सा खराब है। उसे छेड़ा नहीं गया, बाकी यहाँ है।
storage-newer = कुछ राउंड नए वर्शन ने सेव किए हैं। वे सुरक्षित हैं, पर यहाँ नहीं दिखेंगे।
storage-full = सेव नहीं हो रहा: स्टोरेज भर गया है।
storage-blocked = सेव नहीं हो रहा: स्टोरेज ब्लॉक या रीड-ओनली है। खेल जारी रख सकते हैं।
storage-unusable = सेव नहीं हो रहा: स्टोरेज काम नहीं कर रहा। खेल जारी रख सकते हैं।
storage-until-quit = Safari बंद होते ही ये राउंड भूल जाता है। एक्सपोर्ट से ये बचे रहेंगे।
storage-separate = पहले Safari में खेले हैं? वहाँ एक्सपोर्ट और यहाँ इंपोर्ट करें।
network-name = कंप्यूटर खिलाड़ी
download-under-way = { $name }: डाउनलोड जारी है...
download-stalled = { $name }: डाउनलोड अटक गया है। अपना कनेक्शन जाँचें।
download-failed = { $name }: डाउनलोड नहीं हो सका। अपना कनेक्शन जाँचें।
download-missing = { $name }: साइट ने फ़ाइल नहीं भेजी। बाद में कोशिश करें।
download-outdated = { $name }: गेम का नया वर्शन आया है। पेज रीलोड करें।
language-has-no-typeface = इस कंप्यूटर में { $name } का फ़ॉन्ट नहीं है। Noto Sans जैसा कोई फ़ॉन्ट इंस्टॉल करें।

exported = एक्सपोर्ट हो गया। फ़ाइल आपके डाउनलोड में है।
exported-to-home = एक्सपोर्ट हो गया। फ़ाइल आपके होम फ़ोल्डर में है।
not-exported = फ़ाइल सेव नहीं हो सकी।
no-file-chosen = कोई फ़ाइल नहीं चुनी गई। अगर डायलॉग नहीं खुला, तो zenity इंस्टॉल करें।
imported = { $count ->
    [0] इंपोर्ट हो गया। कोई नया राउंड नहीं था।
    [one] { $count } राउंड इंपोर्ट हुआ।
   *[other] { $count } राउंड इंपोर्ट हुए।
}{ $damaged ->
    [0] {""}
    [one] {" "}{ $damaged } खराब लाइन छोड़ दी गई।
   *[other] {" "}{ $damaged } खराब लाइनें छोड़ दी गईं।
}{ $cut ->
    [yes] {" "}फ़ाइल अधूरी है, उसका कुछ हिस्सा गायब है।
   *[no] {""}
}{ $reset ->
    [yes] {" "}यहाँ रीसेट किए गए स्कोर रीसेट ही रहेंगे।
   *[no] {""}
}
import-too-large = यह फ़ाइल { $limit } MiB से बड़ी है, इसलिए कुछ इंपोर्ट नहीं हुआ।
import-not-a-journal = यह फ़ाइल "एक्सपोर्ट" से नहीं बनी है, इसलिए कुछ इंपोर्ट नहीं हुआ।
import-not-utf-8 = यह फ़ाइल UTF-16 में है, इसलिए कुछ इंपोर्ट नहीं हुआ। इसे UTF-8 में सेव करें।
import-reformatted = एक्सपोर्ट के बाद इस फ़ाइल का फ़ॉर्मैट बदला गया है, इसलिए कुछ इंपोर्ट नहीं हुआ। हर लाइन में एक एंट्री होनी चाहिए।
import-newer = यह फ़ाइल नए वर्शन की है, इसलिए कुछ इंपोर्ट नहीं हुआ।
import-unreadable = यह फ़ाइल पढ़ी नहीं जा सकी, इसलिए कुछ इंपोर्ट नहीं हुआ।

## The web page, before the game has started or after it has stopped. These take no arguments.

page-title = { title }
page-your-turn = आपकी बारी - { title }
page-news = नई खबर - { title }
page-loading = गेम लोड हो रहा है
page-still-loading = ज़रा रुकें: गेम अभी लोड हो रहा है।
page-stalled = डाउनलोड अटक गया है। अपना कनेक्शन जाँचें।
page-old = यह ब्राउज़र इस गेम के लिए बहुत पुराना है। कम से कम Chrome या Edge 96, Firefox 98 या Safari 16.4 चाहिए।
page-old-ios = इस गेम को iOS या iPadOS 16.4 या नया चाहिए। सेटिंग्ज़ में डिवाइस अपडेट करें: दूसरे ब्राउज़र से काम नहीं बनेगा।
page-old-android = यह ब्राउज़र इस गेम के लिए बहुत पुराना है। ऐप स्टोर से Chrome 96, Firefox 98 या नया लेकर उसमें खोलें।
page-wasm = इस गेम को WebAssembly चाहिए, जो यहाँ बंद है। ब्राउज़र की सुरक्षा सेटिंग में इसे चालू करें, या दूसरा ब्राउज़र आज़माएँ।
page-wasm-ios = इस गेम को WebAssembly चाहिए, जिसे लॉकडाउन मोड बंद कर देता है। आप इस साइट को उस मोड से बाहर रख सकते हैं।
page-webgl = इस गेम को WebGL2 चाहिए, जो इस ब्राउज़र में नहीं है या बंद है। हार्डवेयर एक्सेलरेशन चालू करें या दूसरा ब्राउज़र आज़माएँ।
page-download = गेम डाउनलोड नहीं हो सका। अपना कनेक्शन जाँचें।
page-context = ब्राउज़र ने गेम के ग्राफ़िक्स बंद कर दिए। आगे खेलने के लिए रीलोड करें।
page-crash = माफ़ कीजिए, गेम रुक गया। आगे खेलने के लिए रीलोड करें।
page-try-again = फिर कोशिश करें
page-reload = रीलोड करें
page-copy = यह लिंक कॉपी करें:
page-paste = खेल या लिंक पेस्ट करें:
page-open = खोलें
page-party-code = पार्टी का कोड लिखें:
page-join = जुड़ें
page-close = { close }
