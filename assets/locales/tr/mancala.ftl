# Turkish. Model-made, and not reviewed by a native speaker. The English file explains the variables.
# pit: kuyu · store: hazine · stone: taş · sow: dağıtmak · capture: kapmak · free turn: ek hamle · sweep: toplamak

## Words that go into sentences

side = { $side ->
    [purple] Mor
   *[navy] Lacivert
}
level = { $level ->
    [1] Filiz
    [2] Akıllı
    [3] Usta
   *[4] Bilge
}
level-style = { $level ->
    [1] Filiz rastgele oynar.
    [2] Akıllı bir hamle ilerisini görür.
    [3] Usta sekiz hamle ilerisini görür.
   *[4] Bilge kusursuz oynar.
}
pace-live = canlı, hamle başına 10 dakika
pace-slow = yavaş, hamle başına bir gün
date = { $day } { $month ->
    [1] Oca
    [2] Şub
    [3] Mar
    [4] Nis
    [5] May
    [6] Haz
    [7] Tem
    [8] Ağu
    [9] Eyl
    [10] Eki
    [11] Kas
   *[12] Ara
} { $year }
time-left = { $hours ->
    [0] { $minutes } dk sonra
   *[other] { $hours } sa { $minutes } dk sonra
}
tally = { $wins } galibiyet, { $losses } yenilgi, { $ties } beraberlik
place = { $place }.
list-and = { $rest } ve { $last }
list-or = { $rest } veya { $last }
list-then = { $rest }, sonra { $last }
pairing = { $purple } – { $navy }
pairing-you = { $side ->
    [purple] ● **Sen** – { $rival }
   *[navy] { $rival } – ◆ **sen**
}
label-you = Sen
name-invisible = Birisi
name-erased = Eski bir oyuncu
name-with-side = { $name } ({ $side })
name-with-id = { $name } (…{ $digits })
best-score = Rekor { $stones }
streak = Seri: { $days }
best-streak = En uzun seri: { $days }
ladder-title = Seviyeler
duel-name = Günün Düellosu
placeholder = Bir saniye…
invite-if-absent = Üye listesinde yoksam bir yönetici beni şuradan ekleyebilir: { $link }
files-too-large = Discord eki çok büyük bulup reddetti.
files-forbidden = Discord eki reddetti. Bir yönetici bana burada Dosya Ekle iznini vererek bunu düzeltebilir.
files-delayed = Dosyayı şu an yükleyemedim. Bir dakika sonra yeniden dene.
name-coach = Koç
puzzles-name = Bulmacalar
pace-blitz = yıldırım, hamle başına bir dakika
month = { $month ->
    [1] Ocak
    [2] Şubat
    [3] Mart
    [4] Nisan
    [5] Mayıs
    [6] Haziran
    [7] Temmuz
    [8] Ağustos
    [9] Eylül
    [10] Ekim
    [11] Kasım
   *[12] Aralık
} { $year }
list-and-more = { $names } ve { $count } kişi daha
language-name = Türkçe

## Buttons

button-accept = Kabul et
button-allow = İzin ver
button-back = Geri
button-best-line = En iyi yol
button-biggest-mistake = En büyük hata
button-call-off = İptal et
button-cancel = Vazgeç
button-capture = Kapma
button-challenge = Meydan oku
button-challenge-anyone = Açık davet
button-chart = Grafik
button-claim = Galibiyeti al
button-coach = Koç
button-controls = Düğmeler
button-daily-duel = Düello
button-decline = Reddet
button-earlier = Öncekiler
button-faq = SSS
button-free-turn = Ek hamle
button-help = Yardım
button-hint = İpucu
button-history = Geçmiş
button-join = Katıl
button-keep-data = Verilerim kalsın
button-keep-playing = Oyuna devam
button-last-turn = Son hamle
button-leaderboard = Sıralama
button-learn = Öğren
button-leave = Ayrıl
button-lessons = Tüm dersler
button-menu = Menü
button-more = Daha fazla
button-newer = ◀ Yeniler
button-next = İleri ▶
button-next-game = Yeni oyun
button-next-lesson = Sonraki ders
button-next-level = Üst seviye
button-next-mistake = Diğer hata
button-next-puzzle = Yeni bulmaca
button-no = Hayır
button-notify = Bana haber ver
button-older = Eskiler ▶
button-open-board = Tahtayı aç
button-play = Oyna
button-play-again = Yine oyna
button-post-it-here = Burada paylaş
button-practice = Alıştırma
button-practice-again = Bir daha
button-previous = ◀ Önceki
button-privacy = Gizlilik
button-puzzle = Bulmaca
button-ready = Hazırım
button-refresh = Yenile
button-refuse = İzin verme
button-rematch = Rövanş
button-replay = İzle
button-resign = Pes et
button-resign-and-start = Pes et ve başla
button-resume = Devam et
button-resume-game = Devam et: { $game }
button-review = İncele
button-review-duel = İncele: { $date }
button-rules = Kurallar
button-sanctions = Yasak listesi
button-settings = Ayarlar
button-share = Paylaş
button-sign-out = Her yerde çıkış yap
button-solution = Çözüm
button-standings = Tablo
button-stats = İstatistik
button-step-through = Adım adım
button-stop-daily-card = Günlük duyuruyu kapat
button-sweep = Toplama
button-take-back = Hamleyi geri al
button-tips = Taktikler
button-try-again = Yine dene
button-try-it = Dene
button-two-players = İki kişi
button-undo = Geri al
button-undo-anyway = Yine de geri al
button-use-language = { $language } kullan
button-withdraw = Geri çek
button-yes-call-off = Evet, iptal et
button-yes-erase = Evet, sil
button-yes-leave = Evet, ayrıl
button-yes-resign = Evet, pes

## The board

heading-ladder = { $pairing } (seviye { $number })
heading-one-device = tek cihaz
heading-three-stones = 3 taş
heading-fair-start = dengeli başlangıç
heading-match = { $ties ->
    [0] Maç { $first }–{ $second }
   *[other] Maç { $first }–{ $second } ({ $ties } beraberlik)
}
duel-title = Günün Düellosu · { $date }
practice-title = Alıştırma · { $date } düellosu
status-thinking = { $name } düşünüyor…
status-your-move = { $again ->
    [yes] Sıra yine sende.
   *[no] Sıra sende.
}
status-to-move = { $again ->
    [yes] Yine { $name } oynayacak.
   *[no] { $name } oynayacak.
}
undo-warning = Geri alarak kazanırsan serin sürer, ama galibiyetin işaretlenir ve geri almadan kazananların altında yer alır.
undo-asked = { $you ->
    [asker] { $pit } hamlesini geri almak istedin. Kararı { $rival } verecek.
    [rival] { $asker }, { $pit } hamlesini geri almak istiyor. İzin veriyor musun?
   *[neither] { $asker }, { $pit } hamlesini geri almak istiyor. { $rival }, izin veriyor musun?
}
undo-refused = { $you ->
    [yes] Geri almaya izin vermedin.
   *[no] { $rival } geri almaya izin vermedi.
}
undo-allowed = { $you ->
    [asker] { $rival } izin verdi, bir hamleni geri aldın.
    [rival] İzin verdin, { $asker } bir hamlesini geri aldı.
   *[neither] { $rival } izin verdi, { $asker } bir hamlesini geri aldı.
}
resign-question = { $you ->
    [yes] Pes ediyor musun?
   *[no] { $name }, pes ediyor musun?
}
resign-cost-duel = Yenilgi sayılır ve bugünün düellosu artık kazanılamaz.
resign-cost-practice = Geçmişinde yenilgi olarak görünür, başka hiçbir şeyi etkilemez.
resign-cost-coach = Geçmişinde yenilgi olarak görünür ve koç bir dahaki sefere daha hafif oynayabilir.
resign-cost-local = Maçın bu oyununu karşı taraf kazanır.
resign-cost-loss = Yenilgi sayılır.
note-outdated = O düğme eskimişti, bu yüzden hamle yapılmadı. Şu anki durum bu.
note-undone = Hamle geri alındı.
note-duel = Gün için yalnızca bu oyun sayılır. { $when } kapanır.
note-practice = Bu oyun yalnızca alıştırma, hiçbir şeyi değiştirmez.
note-can-claim = { $you ->
    [yes] Hamle gelmezse { $when } galibiyeti alabilirsin.
   *[no] Hamle gelmezse { $name }, { $when } galibiyeti alabilir.
}
note-can-call-off = { $you ->
    [yes] Hamle gelmezse { $when } oyunu iptal edebilirsin.
   *[no] Hamle gelmezse { $name }, { $when } oyunu iptal edebilir.
}
note-time-is-up = { $begun ->
    [yes] Bu hamlenin süresi doldu, galibiyet alınabilir.
   *[no] Bu ilk hamlenin süresi doldu. Galibiyeti almak oyunu iptal eder.
}
note-no-pings = Kanalı Görüntüle ve Mesaj Gönder (alt başlıkta Alt Başlıklarda Mesaj Gönder) izinleri olmadan burada sıra bildirimi gönderemem.
note-sage-thinking = Hamlen kaydedildi. 10 saniye içinde yanıt gelmezse herhangi bir kuyuya bas.
note-how-to-play = { $rules ->
    [avalanche] { avalanche-in-short }
   *[kalah] **Nasıl oynanır:** bir kuyu seç, taşları saat yönünün tersine birer birer düşsün. Hazinende bitirirsen yine oynarsın, kendi boş kuyunda bitirirsen karşıdaki taşları kaparsın. Hazinesi daha dolu olan kazanır.
}
note-capture = Kapılan { $stones } taş, son dağıtılan taş ile karşısındaki { $facing } taştır.
board-moved = Bu tahta daha yeni bir mesaja taşındı.
board-moved-to = Bu tahta daha yeni bir mesaja taşındı: { $link }
board-bring-back = Göremiyor musun? `/mancala board` tahtayı sana getirir.
board-stays-in-tournament = Bir turnuvanın tahtası, turnuvanın yapıldığı yerde kalır: { $link }
board-stays-until-your-turn = Tahtayı başka bir kanala yalnızca sırası gelen oyuncu taşıyabilir. Tahta burada: { $link }
board-stays-after-move = Hamlen oynandı. Tahta, rakibinin görebileceği yerde kalıyor: { $link }
board-move-refused = Hamlen oynandı ama Discord onu göstermeme izin vermedi, bu yüzden saat bekliyor. Göstermek için tahtadaki bir düğmeye bas ya da `/mancala board` kullan: { $link }
heading-coach = { $pairing } (güç { $strength })
status-waiting = { $name } bekliyor.
note-held = Bu konum, sayılan bir oyununda da var; o yüzden burada yanıt ya da öneri vermiyorum. Geri al veya o oyun bitince gel.
note-casual = Burada üye olmadığım için bu oyun puansız ve bildirimsiz.
note-paired = { $purple } ve { $navy }, turnuva oyununuz bu.
note-clock-starts = Saat bu mesajla başlıyor. İlk hamle için her birinizin en az { $minutes } dakikası var.
note-time-runs-out = { $you ->
    [yes] Hamle gelmezse süren { $when } dolar.
   *[no] Hamle gelmezse { $name } için süre { $when } dolar.
}
note-both-lose = Aksi hâlde { $when } iki taraf da kaybeder.
status-must-claim = { $you ->
    [absent] Süren doldu. { $name } galibiyeti alabilir.
    [claimer] { $absent } süresini doldurdu. Galibiyeti al.
   *[neither] { $absent } süresini doldurdu. { $name }, galibiyeti al.
}

## Sowings

turn-sowed = { $you ->
    [yes] Sen dağıttın: { $sowings }.
   *[no] { $name } dağıttı: { $sowings }.
}
avalanche = Çığ
turn-summed-up = { $you ->
    [yes] Tek turda { $pits } dağıttın ve { $stones } taş topladın.
   *[no] { $name } tek turda { $pits } dağıttı ve { $stones } taş topladı.
}
sowing-relay = { $sowing }, { $lifts } kez alarak
turn-swept = { $you ->
    [yes] Karşı sıra boşaldı, kalan { $stones } taşı topladın ({ $pits }).
   *[no] Karşı sıra boşaldı, { $name } kalan { $stones } taşı topladı ({ $pits }).
}
sowings-in-a-row = { $before }; sonra { $next }
sowing = { $first ->
    [yes] { $pit } ({ $stones } taş)
   *[no] { $pit } ({ $stones })
}
sowing-free-turn = { $sowing }, ek hamle
sowing-capture = { $you ->
    [yes] { $sowing } ve { $at } kuyusunda { $captured } taş kaptın
   *[no] { $sowing } ve { $at } kuyusunda { $captured } taş kaptı
}
text-board-row = { $side ->
    [purple] Mor'un kuyuları, A'dan F'ye doğru dağıtılır:
   *[navy] Lacivert'in kuyuları, F'den A'ya doğru dağıtılır:
}
text-board-pit = { $pit } kuyusunda { $stones }, karşısında { $facing } taş var.
text-board-store = { $side ->
    [purple] Mor'un hazinesinde { $stones } taş var.
   *[navy] Lacivert'in hazinesinde { $stones } taş var.
}

## Alt text

alt-side = { $side ->
    [purple] Mor'un A'dan F'ye kuyuları: { $pits }. Mor'un hazinesi: { $store }.
   *[navy] Lacivert'in A'dan F'ye kuyuları: { $pits }. Lacivert'in hazinesi: { $store }.
}
alt-to-move = { $side ->
    [purple] Sıra Mor'da.
   *[navy] Sıra Lacivert'te.
}
alt-game-over = Oyun bitti.
alt-with-rules = { $rules ->
    [avalanche] { $position } Çığ.
   *[kalah] { $position }
}
alt-advice = { $played } oynandı. En iyisi: { $best }.
alt-chart = Oyunun grafiği. { $summary } Kusursuz oyunda { $name } için fark, başta ve her hamleden sonra: { $leads }.
alt-replay = Bütün oyunun canlandırması. Mor ● ve Lacivert ◆ tarafından dağıtılan kuyular: { $turns }.
alt-free-turn = Ek hamleden önce ve sonra tahta.
alt-capture = Taş kapmadan önce ve sonra tahta.
alt-sweep = Toplamadan önce ve sonra tahta.

## Words in pictures

picture-purple = MOR
picture-navy = LACİVERT
picture-to-move = { $you ->
    [yes] SIRA SENDE
   *[no] SIRA: { $name }
}
picture-free-turn = { $you ->
    [yes] EK HAMLEN VAR
   *[no] { $name } YİNE OYNUYOR
}
picture-sows = { $you ->
    [yes] { $pit } DAĞITIYORSUN
   *[no] { $name } { $pit } DAĞITIYOR
}
picture-captures = { $you ->
    [yes] { $stones } TAŞ KAPTIN
   *[no] { $name } { $stones } TAŞ KAPTI
}
picture-sweeps = { $you ->
    [yes] { $stones } TAŞ TOPLADIN
   *[no] { $name } { $stones } TAŞ TOPLADI
}
picture-sowed = { $you ->
    [yes] SEN: { $pits }
   *[no] { $name }: { $pits }
}
picture-swept = TOPLANAN { $stones }
picture-played = OYNANAN
picture-best = EN İYİ
picture-wins = { $you ->
    [yes] { $score } KAZANDIN
   *[no] { $name } { $score } KAZANDI
}
picture-wins-by-resignation = PES EDİLDİ, { $name } KAZANDI
picture-wins-on-time = { $name } SÜREDEN KAZANDI
picture-wins-by-store = { $name } HAZİNESİYLE KAZANDI
picture-tie = BERABERE, { $stones }–{ $stones }
picture-tie-by-store = HAZİNEYE GÖRE BERABERE
picture-no-result = SONUÇSUZ KAPANDI
picture-best-moves = EN İYİ HAMLE: { $best }/{ $made }
picture-level-axis = EŞİT
picture-move-axis = HAMLE
picture-biggest-mistake = EN BÜYÜK HATA
picture-you = SEN
picture-coach = KOÇ
picture-level = { $level ->
    [1] FİLİZ
    [2] AKILLI
    [3] USTA
   *[4] BİLGE
}
picture-captured = KAPILAN { $stones }
picture-best-is = EN İYİ { $pit }
picture-hint = İPUCU
picture-wins-by-forfeit = { $name } HÜKMEN KAZANDI

## Results

result-won = { $you ->
    [yes] { $own }–{ $rival } kazandın!
   *[no] { $winner }, { $own }–{ $rival } kazandı!
}
result-tied = Berabere, { $stones }–{ $stones }.
result-resigned = { $you ->
    [loser] Pes ettin. { $winner } kazandı.
    [winner] { $loser } pes etti. Sen kazandın.
   *[neither] { $loser } pes etti. { $winner } kazandı.
}
result-timed-out = { $you ->
    [loser] Süreni aştın. { $winner } kazandı.
    [winner] { $loser } süresini aştı. Sen kazandın.
   *[neither] { $loser } süresini aştı. { $winner } kazandı.
}
result-won-by-store = { $you ->
    [yes] Süreni aştın, ama hazinende { $stones } taş, yani yarıdan fazlası vardı. Sen kazandın.
   *[no] { $name } süresini aştı, ama hazinesinde { $stones } taş, yani yarıdan fazlası vardı. { $name } kazandı.
}
result-tied-by-store = { $you ->
    [yes] Süreni aştın, ama hazinende { $stones } taş, yani tam yarısı vardı. Berabere.
   *[no] { $name } süresini aştı, ama hazinesinde { $stones } taş, yani tam yarısı vardı. Berabere.
}
result-deadline = Süre doldu; bu, pes etmek sayılır.
result-abandoned = Yedi gün hamle gelmediği için sonuçsuz kapandı.
result-cancelled = Bu oyun sonuçsuz iptal edildi.
result-not-shown = Son hamleyi gösteremedim, bu yüzden bu oyun sonuçsuz olarak iptal edildi.
ladder-unlocked = { $level } (seviye { $number }) açıldı.
ladder-three-stones = Üç taşlı oyunların rekorları ayrı tutulur ve seviye açmaz.
ladder-top = { $level } sana yenildi. Yenecek kimse kalmadı.
ladder-tied = Çok yaklaştın: üst seviye için galibiyet gerek.
versus-rated = Puan: { $purple }, { $navy }.
rematch-offered = { $you ->
    [asker] Rövanş istedin. Kararı { $rival } verecek.
    [rival] { $asker } rövanş istiyor. Renkleri değişip oynamak için **Rövanş**'a bas.
   *[neither] { $asker } rövanş istiyor. { $rival }, renkleri değişip oynamak için **Rövanş**'a bas.
}
rematch-lapses = Teklifin süresi { $when } dolar.
rematch-began = Rövanş başladı.
result-forfeited = { $you ->
    [loser] Hükmen yenildin. { $winner } kazandı.
    [winner] { $loser } hükmen yenildi. Sen kazandın.
   *[neither] { $loser } hükmen yenildi. { $winner } kazandı.
}
result-knockout-tie = İlk beraberlikte renkler değişir ve oyun tekrarlanır. İkincisinde sıralamada üstte olan tur atlar.
result-both-absent = Kimse gelmediği için iki taraf da kaybetti.
result-goes-on = { $you ->
    [yes] Bir üst tura çıktın.
   *[no] { $name } bir üst tura çıktı.
}
result-wins-final = { $you ->
    [yes] Finali kazandın.
   *[no] { $name } finali kazandı.
}
not-rated-setup = { $rules ->
    [avalanche] Puansız: Çığ hiç puanlı değildir.
   *[kalah] Puansız: yalnızca dört taşlı oyunlar puanlıdır.
}
not-rated-short = Puansız: iki tarafın da { $turns } tur oynaması gerekir.
not-rated-today = Puansız: iki oyuncu günde { $games } puanlı oyun oynayabilir.
result-arena-next = Bir oyuna daha hazır olduğunda **Yeni oyun**'a bas.

## The Daily Duel

duel-best-possible = Olası en iyi sonuç: { $stones } taş
duel-score-won = Galibiyet: olası { $best } taştan { $stones } tanesi.
duel-score-won-with-undo = Geri alarak galibiyet: olası { $best } taştan { $stones } tanesi.
duel-score-tied = Beraberlik: olası { $best } taştan { $stones } tanesi.
duel-score-lost = Yenilgi: olası { $best } taştan { $stones } tanesi.
duel-score-resigned = Oyun tamamlanmadı: olası { $best } taştan { $stones } tanesi.
duel-streak-ended = Serin { $days } günde bitti. Yarınki bir galibiyet yenisini başlatır.
duel-streak-milestone = Üst üste { $days } gün kazandın!
duel-streak-best = Bu yeni rekorun!
duel-marks-key = Her işaret bir hamlen: { $kept } en iyi skoru korudu, { $slip } en çok üç taş, { $mistake } ise daha fazlasını kaybettirdi.
duel-costliest = En pahalı hamlen { $stones } taş kaybettirdi.
duel-lost = Bu sefer olmadı ama bu hafta { $duels } düello oynadın.
duel-review-opens = İncelemen { $when } açılır.
duel-offer-card = Yönetici olarak düellonun ve tablosunun her gün bu kanalda paylaşılmasını sağlayabilirsin.
duel-next-opens = Sonraki düello { $when } açılır.
duel-next-ready = Yeni düello hazır: `/mancala daily`
daily-card-players = { $players } üye oynadı.
daily-card-invitation = Herkesin aynı oyunda tek hakkı var.
daily-card-yesterday = Dün
daily-card-today = Bugün
daily-card-server-streak = Bu sunucuda { $days } gündür her gün kazanan var.
daily-card-streak = En uzun seri: { $name } · { $streak }
daily-card-streak-shared = Aynı uzunlukta serisi olan diğerleri: { $players }
notify-on = Günlük duyuruda ve yeni turnuvalarda seni etiketleyeceğim. Durdurmak için yine **Bana haber ver** düğmesine bas.
notify-off = Günlük duyuruda ve yeni turnuvalarda artık seni etiketlemeyeceğim.
notify-delayed = Discord yoğun ya da sorunlu; rolünü ilk fırsatta değiştireceğim.
notify-failed = **Rolünü değiştiremedim.** Bunu bir yöneticiye göster:
duel-rank = Şimdilik buradaki { $players } kişi arasında { $place } sıradasın.
daily-card-month = { $month } için ilk üç

## Challenges

challenge-to-member = { $opponent }, { $challenger } sana Mankala'da meydan okuyor!
challenge-to-anyone = { $challenger } Mankala'da herkese meydan okuyor! İlk kabul eden oynar.
challenge-setup = { $rules ->
    [avalanche] Çığ, puansız
   *[kalah] { $stones ->
        [3] 3 taş, puansız
       *[4] { $casual ->
            [yes] 4 taş
           *[no] 4 taş, puanlı
        }
    }
}
challenge-lapses = süresi { $when } dolar
challenge-accepted = { $challenger } davet etti, davet kabul edildi. Oyun yeni bir mesajda.
challenge-declined = { $challenger } davet etti, { $opponent } reddetti.
challenge-cancelled = { $challenger } bu davetten vazgeçti.
challenge-lapsed = { $challenger } davet etmişti, ama süresi doldu. `/mancala challenge` ile yenisini gönder.
turn-ping = { $player }, { $rival } ile oyununda sıra sende: { $board }
claim-ping = { $player }, { $rival } süresini doldurdu. Galibiyeti al, yoksa ikiniz de kaybedersiniz: { $board }
challenge-fair-start = dengeli başlangıç
end-ping = { $players }, oyun bitti. { $result } { $board }
rematch-ping = { $player }, { $rival } rövanş istiyor: { $board }

## The menu, and lists of games

menu-title = Mankala
menu-pitch = Taşları tahtada dağıt, hazinende rakibinden çok taş biriktir.
avalanche-in-short = Son taşın dolu bir kuyuya düşerse hepsini alır ve boş bir kuyuya ya da hazinene düşene dek dağıtırsın. Taş kapma yoktur.
avalanche-terms = Her oyun, başa baş olduğu kanıtlanmış bir dizilişle başlar. Olağan oyunda açtığın seviyelerle oynarsın ve hiçbir oyun puanlı değildir.
menu-locked = { $below } yenilince { $level } açılır.
menu-duel-under-way = Bugünkü düellon sürüyor.
menu-duel-waiting = Bugün Akıllı'ya karşı tek hakkın var. Gün { $when } biter.
menu-duel-used = Bugün oynadın. Sonraki düello { $when } açılır.
menu-resume = Açık oyunlar, **Daha fazla** altında: { $games }
menu-open-games = { $games } açık oyunun var:
game-against = { $rival } ile
game-duel = Günün Düellosu, { $date }
game-practice = Alıştırma, { $date }
game-local = iki kişi
game-won = galibiyet
game-won-by = { $side ->
    [purple] Mor kazandı
   *[navy] Lacivert kazandı
}
game-lost = yenilgi
game-tied = berabere
game-no-result = sonuçsuz
which-game = Birden çok açık oyunun var, bu yüzden hamle yapılmadı. Buradan birini seç veya `game` seçeneğiyle belirt.
no-room-ladder = { $rival } ile zaten açık bir oyunun var, { $moves } hamle oynandı. Pes edersen yenilgi sayılır.
no-room-duel = { $date } düellon hâlâ açık ve { $when } kapanır. Önce onu bitir: pes edersen serin biter.
no-room-versus = Üyelerle zaten { $limit } açık oyunun var, daha fazlası olmaz. En uzun bekleyeni { $rival } ile, { $moves } hamle oynandı. Pes edersen yenilgi sayılır.
no-room-local = Zaten iki kişilik açık bir oyunun var, { $moves } hamle oynandı.
menu-newcomer = **Mankala'da yeni misin?** **Öğren**'e bas: yedi kısa ders, beş dakika bile sürmez.
menu-after-lessons = **Kuralları biliyorsun.** İpuçlarıyla ilk oyunun için **Koç**'a bas.
menu-challenge = Kiminle oynamak istersin?
menu-pick-member = Bir üye seç
game-your-turn = sıra sende
game-their-turn = sıra rakipte
history-title = { $you ->
    [yes] Oyunların
   *[no] Oyunlar: { $name }
}
history-between = Burada { $name } karşısındaki sonuçların: { $tally }
history-empty = Henüz gösterilecek bitmiş oyun yok.
history-how = Bir oyunu incelemek için numarasına bas.
history-public-only = Bunlar bu sunucudaki herkese açık oyunlar. Birini incelemek için numarasına bas.

## Leaderboards

leaderboard-today = Bugünün düellosu · { $date }
leaderboard-yesterday = Dünün düellosu · { $date }
leaderboard-streaks = Düello serileri
leaderboard-rating = Puanlar
leaderboard-today-empty = Burada henüz kimse bitirmedi. İlk sen ol!
leaderboard-yesterday-empty = Burada kimse oynamadı. Bugünkü seni bekliyor!
leaderboard-streaks-empty = Burada süren bir seri yok. Bugünün düellosunu kazan ve bir seri başlat!
leaderboard-ladder-empty = Burada henüz kimse bilgisayarı yenmedi. Filiz bekliyor!
leaderboard-rating-empty = Burada henüz puanlı oyun oynanmadı. Birine meydan oku!
leaderboard-own-rank = { $you ->
    [yes] { $players } oyuncu arasında { $place } sıradasın
   *[no] { $name }, { $players } oyuncu arasında { $place } sırada
}
leaderboard-not-on-it = { $you ->
    [yes] { $players } oyuncu var. Sen bu sıralamada yoksun.
   *[no] { $players } oyuncu var. { $name } bu sıralamada yok.
}
leaderboard-next-duel = Sonraki düello { $when }
leaderboard-other-views = Başka bir sıralama göster
leaderboard-ladder-key = Önce yenilen en yüksek seviyeye, sonra ona karşı rekora, sonra galibiyete göre.
leaderboard-rating-key = Galibiyet–yenilgi–beraberlik. ? işareti, puanın henüz oturmadığını gösterir.
feat-won = { $stones } taşla kazandı
feat-won-with-undo = { $stones } taşla kazandı (geri alarak)
feat-tied = { $stones } taşla berabere
feat-lost = { $stones } taşla kaybetti
feat-resigned = { $stones } taşla pes etti
feat-streak = { $days } gün (rekor { $best })
feat-ladder = { $level } ×{ $wins }, rekor { $best }
leaderboard-puzzles-empty = Burada henüz kimsenin bulmaca puanı yok. Bunun için beş bulmaca gerekir!
leaderboard-puzzles-key = ? işareti, puanın henüz oturmadığını gösterir.
feat-puzzles = { $rating } (en uzun seri { $run })
leaderboard-month = { $month } düelloları
leaderboard-month-empty = Bu ay burada kimse bir düelloyu sonuna dek oynamadı. İlk sen ol!
leaderboard-month-key = Geri almadan sonuna dek oynanan düelloların taşları toplanır.
leaderboard-champions = Şampiyonlar
leaderboard-champions-empty = Burada henüz kimse turnuva kazanmadı. `/mancala tournament` sıradakini gösterir.
leaderboard-last-month-empty = Geçen ay burada kimse bir düelloyu bitirmedi.
leaderboard-also-tied = { $players } oyuncu daha { $place } sırayı paylaşıyor.
feat-month = { $duels } düelloda { $stones }

## Reviews

review-title = İnceleme
replay-title = Tekrar
review-working = Hesaplıyorum. İnceleme 20 saniye içinde burada görünecek.
review-earlier-game = Son düellon { $when } incelenebilir; bu yüzden bu, daha önceki bir oyun.
review-finest = { $you ->
    [yes] **En iyi hamle: { $number } numara.** { $pit } kuyusunu buldun; daha iyisi yoktu.
   *[no] **En iyi hamle: { $number } numara.** { $name } { $pit } kuyusunu buldu; daha iyisi yoktu.
}
review-key = { $you ->
    [yes] { $duel ->
        [yes] Çizgi, Akıllı'nın gerçek yanıtlarına karşı senin için hâlâ mümkün olan en büyük farktır.
       *[no] Çizgi, iki taraf da en iyi oynarsa senin için oluşan farktır.
    }
   *[no] { $duel ->
        [yes] Çizgi, Akıllı'nın gerçek yanıtlarına karşı { $name } için hâlâ mümkün olan en büyük farktır.
       *[no] Çizgi, iki taraf da en iyi oynarsa { $name } için oluşan farktır.
    }
}
review-has-estimates = Noktalı bölümler tahmindir; sonra kanıtlamaya çalışacağım.
review-estimate = Bu bir tahmin.
review-step = Hamle { $number }/{ $count }
review-best-move = **Daha iyi bir kuyu yoktu.**
review-slip = **Küçük hata: { $stones } taşa mal oldu.**
review-mistake = { $won ->
    [yes] **Hata: galibiyete mal oldu.**
   *[no] **Hata: beraberliğe mal oldu.**
}
review-no-choice = Oynanabilecek başka kuyu yoktu.
review-decided = Bir hazinede zaten yarıdan fazlası vardı, bu yüzden bu hamle değerlendirilmez.
review-accuracy = { $you ->
    [yes] İsabet oranın: %{ $percent } ({ $best }/{ $made }).
   *[no] { $name } için isabet oranı: %{ $percent } ({ $best }/{ $made }).
}
review-biggest-mistake = { $decided ->
    [yes] **En büyük hata: oyunu belirleyen { $number } numaralı hamle.**
   *[no] **En büyük hata: { $number } numaralı hamle.**
}
review-rivals-mistake = Oyunu { $number } numaralı hamle belirledi: { $name }, { $pit } oynayarak hata yaptı.
review-no-mistake = { $you ->
    [yes] **Tek bir hata bile yapmadın.** Her hamlen en iyisiydi!
   *[no] **{ $name } tek bir hata bile yapmadı.** Her hamlesi en iyisiydi!
}
review-no-mistake-found = { $you ->
    [yes] **Hiç hatanı bulamadım.** İyi oyun!
   *[no] **{ $name } için hiç hata bulamadım.** İyi oyun!
}
review-withheld = Buradaki bir konum, sayılan bir oyununda da var; o oyun bitene dek değerleri gösterilmiyor.
review-worths = { $you ->
    [yes] { $exact ->
        [yes] Her kuyudan sonra son skorun: { $worths }
       *[no] Her kuyudan sonra son skorun (≈ tahmin demektir): { $worths }
    }
   *[no] { $exact ->
        [yes] Her kuyudan sonra { $name } için son skor: { $worths }
       *[no] Her kuyudan sonra { $name } için son skor (≈ tahmin demektir): { $worths }
    }
}
review-worths-coming = Her kuyunun değerini hâlâ hesaplıyorum.
best-line-title = { $you ->
    [yes] Nasıl { $score } bitirebilirdin · adım { $number }/{ $count }
   *[no] { $name } nasıl { $score } bitirebilirdi · adım { $number }/{ $count }
}
solution-title = { $date } düellosu nasıl { $score } kazanılır · adım { $number }/{ $count }

## Stats, settings and personal data

stats-title = { $you ->
    [yes] İstatistiklerin
   *[no] İstatistikler: { $name }
}
stats-empty = Henüz gösterilecek sonuç yok.
stats-highest = Yenilen en yüksek seviye: { $level }
stats-level = { $rules ->
    [avalanche] { $level }, Çığ oyununda: { $record }
   *[kalah] { $stones ->
        [3] { $level } (3 taş): { $record }
       *[4] { $level }: { $record }
    }
}
stats-members = Üyelere karşı
stats-members-here = Buradaki üyelere karşı
stats-rating = Puan: { $rating } ({ $games } puanlı oyundan)
stats-ratings-elsewhere = Puanlar her sunucuda ayrı gösterilir.
settings-sound = { $on ->
    [yes] Sıra bildirimi: açık
   *[no] Sıra bildirimi: kapalı
}
settings-sound-meaning = Bir üye hamleni bir dakikadır bekliyorsa bildirim. Terminalde zil sesi.
settings-text-board = { $on ->
    [yes] Yazılı tahta: açık
   *[no] Yazılı tahta: kapalı
}
settings-text-board-meaning = Ekran okuyucular için, her tahtayla birlikte konumun cümlelerle anlatımı.
settings-challenges = { $on ->
    [yes] Davetler: açık
   *[no] Davetler: kapalı
}
settings-challenges-meaning = Üyelerin sana adınla meydan okuyup okuyamayacağı.
settings-animate = { $on ->
    [yes] Animasyon: açık
    [no] Animasyon: kapalı
   *[auto] Animasyon: otomatik
}
settings-animate-meaning = Otomatikte taşlar derslerde, çözümlerde ve { avalanche } oyununda hareket eder. Açıkken tüm tek kişilik oyunlarında.
data-exported = Hakkında sakladıklarım bunlar. Zamanlar Unix saniyesi, bir oyunun hamleleri de sırayla kuyu harfleri.
data-compressed = Büyük olduğu için gzip ile sıkıştırıldı.
data-erased = Verilerin silindi. Yine oynarsan sıfırdan başlarsın.
data-kept = Hiçbir şey silinmedi.
erase-question = Bütün Mankala verilerin silinsin mi?
erase-what-goes = Adların, ayarların, oyunların, derslerin, bulmacaların, açtığın seviyeler, rekorların, serilerin, puanların ve unvanların her sunucuda kalıcı olarak silinir. Açık oyunlarda pes etmiş sayılır, turnuvalardan ayrılırsın.
erase-what-stays = Rakiplerin kendi sonuçlarını korur. Yalnızca şunları saklarım: bir yöneticinin seni gizleme veya yasaklama kararı; tarihi hâlâ açık olan bir düelloyu denediğin; şampiyon rolünün sende olup olmadığı; bitene dek, bir turnuvadan çıktığın; ve 30 gün boyunca, verilerini sildiğin, puanlı oyunlardaki rakiplerin ile el değiştiren puanlar.
stats-puzzles = Denenen: { $tried } · En uzun seri: { $run }
stats-puzzle-rating = Puan: { $rating }
stats-duels = Oynanan: { $played } · Kazanılan: { $won }
stats-stars = Yıldız: { $stars }
stats-four-weeks = Bugüne kadarki son dört hafta: 🟩 kazanılan, 🟨 oynanan.
stats-coach = Güç: { $strength }/10
stats-titles = Kazanılan turnuva: { $titles }
settings-language = Dil: { $language }
settings-language-auto = Dil: otomatik
settings-language-meaning = Yalnızca senin gördüklerin ve tek kişilik oyunların için geçerlidir. `/mancala settings` ile değiştir.

## Admins

admin-cancelled = { $games ->
    [0] { $name } için burada iptal edilecek, üyelerle oynanan bir oyun yok.
   *[other] { $name } için { $games } oyun sonuçsuz iptal edildi.
}
admin-left-own = Sana karşı olan { $games } oyuna dokunmadım: yönetici kendi oyununu iptal edemez.
admin-hidden = { $name } artık bu sunucunun sıralamalarında gizli, ama oynamaya devam edebilir.
admin-already-hidden = { $name } bu sunucunun sıralamalarında zaten gizliydi.
admin-unhidden = { $name } bu sunucunun sıralamalarına döndü.
admin-not-hidden = { $name } gizli değildi.
setup-title = Bu sunucuda Mankala
setup-saved = Kaydedildi.
setup-card-delayed = **Kaydedildi.** Discord yoğun ya da sorun yaşıyor, bu yüzden { $channel } kanalındaki ilk mesajımı ilk fırsatta paylaşacağım.
setup-cannot-post = **{ $channel } kanalına yazamıyorum, bu yüzden günlük duyuru kanalı değişmedi.** Bana orada Kanalı Görüntüle ve Mesaj Gönder (alt başlıkta Alt Başlıklarda Mesaj Gönder) izinlerini ver, sonra yine dene.
setup-zone = Saat dilimi: `{ $zone }`, orada saat şu an { $time }. Gün { $when } değişir.
setup-no-summer-time = Saat farkı yaz saatini izlemez. Sizde saatler değişiyorsa bir şehir adı yaz.
setup-cut-short = Bu değişiklik { $date } gününü kısaltıyor. Bir önceki gün burada kazananlar onu kaçırsa da serilerini korur.
setup-daily-card = Günlük duyuru: { $channel } kanalında, saat { $time } (`post-hour`). Sıradaki { $when }.
setup-daily-card-rests = Günlük duyuru: { $channel } kanalında. Biri yeniden düello oynayana dek duraklatıldı.
setup-daily-card-off = Günlük duyuru: kapalı. Günün düellosunu ve sonuçları izleyen bir tabloyu gösterir.
setup-pick-channel = Günlük duyuru için bir kanal seç
setup-post-channel-gone = Kanalı silindiği için günlük duyuru durdu.
setup-post-no-access = { $channel } kanalını artık göremediğim için günlük duyuru durdu. Görmeme izin ver, sonra `daily-channel` seçeneğini yeniden ayarla.
setup-post-refused = Discord, { $channel } kanalındaki son günlük duyuruyu reddetti. Orada Kanalı Görüntüle ve Mesaj Gönder izinlerine ihtiyacım var.
setup-card-gone = { $channel } kanalındaki son günlük duyuru silindi ya da alt başlığı arşivlendi, bu yüzden onu artık güncellemiyorum. Sıradaki her zamanki gibi gelecek; ya da `/mancala-admin setup` içinde **Burada paylaş** düğmesine bas.
setup-limit-channels = Beni bazı kanallarla sınırlamak için Sunucu Ayarları › Entegrasyonlar bölümünü kullan.
check-all-granted = Bu kanalda gereken bütün izinlerim var.
check-missing = Bu kanalda eksik izinlerim: **{ $permissions }**.
check-cure = Bunları rolüme ver veya Kanalı Düzenle › İzinler bölümünden aç. O zamana dek oyunlar çalışır, ama resimler, sıra bildirimleri veya günlük duyuru çalışmayabilir.
permission-view-channel = Kanalı Görüntüle
permission-send-messages = Mesaj Gönder
permission-send-in-threads = Alt Başlıklarda Mesaj Gönder
permission-attach-files = Dosya Ekle
admin-forfeited = Turnuva oyununu hükmen kaybetti.
admin-banned = { $name } artık bu sunucunun davetlerinden, turnuvalarından ve sıralamalarından yasaklı.
admin-already-banned = { $name } burada zaten yasaklıydı.
admin-unbanned = { $name } artık burada yasaklı değil.
admin-not-banned = { $name } yasaklı değildi.
admin-removed = { $name } burada katıldığı turnuvalardan çıkarıldı; sonrakilere katılabilir.
admin-not-entered = { $name } burada hiçbir turnuvada değil.
admin-withdrew-too = Aynı turnuvada oynadığın için sen de çıkarıldın.
admin-titles-passed = Son 30 gündeki şampiyonlukları, orada oyun kazanmış sıradaki oyuncuya geçer.
admin-refunded = { $members ->
    [0] Geri alacak puanı olan kimse yok. İade 30 günü kapsar, bir kez yapılır ve seni içermez.
   *[other] { $members } üyeye puanlarını geri verdim: toplam { $points }.
}
setup-quiet = { $on ->
    [yes] Sessiz mod: açık. Tek kişilik oyunları, sıralamaları ve tekrarları yalnızca açan görür.
   *[no] Sessiz mod: kapalı. Tek kişilik oyunları, sıralamaları ve tekrarları yalnızca açan görsün istersen `quiet` seçeneğini ayarla.
}
setup-role = Şampiyon rolü: { $role }. Her turnuvanın kazananına geçer.
setup-role-none = Şampiyon rolü: yok. Her turnuvanın kazananına rol vermek için `champion-role` seçeneğini ayarla.
setup-ping-role = Bildirim rolü: { $role }. Herkes **Bana haber ver** ile bu rolü ve açtığı kanalları alabilir.
setup-ping-role-none = Bildirim rolü: yok. Üyeler günlük duyuru ve turnuvalar için bildirim isteyebilsin diye `ping-role` ayarla.
setup-cannot-ping = **Discord bu rolü etiketlememe izin vermiyor.** Sunucu Ayarları › Roller altında herkesin bu rolden bahsetmesine izin ver.
setup-how-to-clear = Bir ayarı ilk hâline döndürmek için `clear` altından seç.
role-failed = **Şampiyon rolünü devredemedim.** Sonuç geçerli.
role-refused = **O rolü kullanamıyorum, bu yüzden hiçbir şey değişmedi.**
role-gone = Rol silinmiş. `/mancala-admin setup` ile başka bir rol seç.
role-automatic = Bu rol herkesin ya da bir uygulamanın. Yeni bir rol oluştur.
role-powerful = Bu rol, diğer üyelerde olmayan bir yetki veriyor; örneğin moderasyon ya da herkesten bahsetme. O izni kaldır ya da başka bir rol seç.
role-beyond-admin = Bu rolü elle de veremezdin: Rolleri Yönet izni ve ondan üstte bir rolün olmalı. Verebilen bir yöneticiye sor.
role-beyond-bot = Rolleri Yönet iznine ve o rolden üstte bir role ihtiyacım var. Bir yönetici ikisini de Sunucu Ayarları › Roller bölümünden ayarlayabilir.
role-member-gone = Şampiyon sunucudan ayrılmış.
role-needs-two-factor = Bu sunucu rolleri yönetmek için iki aşamalı doğrulama istiyor. Beni barındıran kişi bunu kendi Discord hesabında açmalı.
role-not-answered = Discord hata verdi ya da reddetti. Bir yönetici sonra yine deneyebilir veya rolü elle devredebilir.
activity-title = Bu sunucuda Mankala etkinliği
activity-counts = { $days ->
    [1] Son gün
    [7] Son hafta
   *[30] Son 30 gün
} · Oyuncu: { $players } · Oyun: { $games } · Düello: { $duels } · Bulmaca: { $puzzles }
activity-hidden = Gizli: { $name }
activity-banned = Yasaklı: { $name }
activity-given = { $when }, { $admin } tarafından
activity-sanctions = Yasaklı: { $banned } · Gizli: { $hidden }
activity-no-sanctions = Kimse yasaklı ya da gizli değil.
activity-pings-refused = Discord sıra bildirimlerimi şurada reddediyor: { $channels }. Orada Kanalı Görüntüle ve Mesaj Gönder izinlerine ihtiyacım var.
activity-boards-refused = Son turnuvanın tahtaları { $channel } kanalına gönderilemedi. Orada `/mancala-admin check` komutunu çalıştır.
activity-nothing-fails = Gönderilemeyen mesaj yok.
check-optional-threads = İsteğe bağlı: Herkese Açık Alt Başlık Oluştur izniyle turnuva oyunlarını bir alt başlıkta tutarım.
check-optional-thread-messages = İsteğe bağlı: “Alt Başlıklarda Mesaj Gönder” izniyle bir turnuvanın oyunlarını alt başlığında paylaşabilirim.
check-optional-roles = İsteğe bağlı: Rolleri Yönet izniyle turnuva şampiyonuna rol verebilirim.
setup-language = Dil: { $language }. Ortak tahtalar, bildirimler ve duyurular bu dilde.
setup-language-auto = Dil: { $language }, bu sunucunun Discord'daki diline göre. Ortak tahtalar, bildirimler ve duyurular için başka bir dil istersen `language` seçeneğini ayarla.

## Why one pit is better than another

reason-scores = { $you ->
    [yes] Senin için, en iyi oyunla { $best } { $high } biter; { $other } ise { $low } biter.
   *[no] { $name } için, en iyi oyunla { $best } { $high } biter; { $other } ise { $low } biter.
}
reason-scores-duel = { $rival } gerçek yanıtlarını verirse { $best } en iyi { $high } biter; { $other } ise { $low } biter.
reason-earns = { $you ->
    [mover] { $captures ->
        [yes] { $pits } oynayıp { $rival } tarafındaki { $at } kuyusunu kaparak { $stones } taş kazanabilirdin.
       *[no] { $pits } oynayıp tek sırada { $stones } taş kazanabilirdin.
    }
    [rival] { $captures ->
        [yes] { $name }, { $pits } oynayıp senin tarafındaki { $at } kuyusunu kaparak { $stones } taş kazanabilirdi.
       *[no] { $name }, { $pits } oynayıp tek sırada { $stones } taş kazanabilirdi.
    }
   *[neither] { $captures ->
        [yes] { $name }, { $pits } oynayıp { $rival } tarafındaki { $at } kuyusunu kaparak { $stones } taş kazanabilirdi.
       *[no] { $name }, { $pits } oynayıp tek sırada { $stones } taş kazanabilirdi.
    }
}
reason-allows = { $you ->
    [mover] { $captures ->
        [yes] { $own } oynasaydın { $rival }, { $pits } oynayıp senin tarafındaki { $at } kuyusunu kaparak { $stones } taş kazanabilirdi.
       *[no] { $own } oynasaydın { $rival }, { $pits } oynayıp { $stones } taş kazanabilirdi.
    }
    [rival] { $captures ->
        [yes] { $name } { $own } oynasaydı sen { $pits } oynayıp { $name } tarafındaki { $at } kuyusunu kaparak { $stones } taş kazanabilirdin.
       *[no] { $name } { $own } oynasaydı sen { $pits } oynayıp { $stones } taş kazanabilirdin.
    }
   *[neither] { $captures ->
        [yes] { $name } { $own } oynasaydı { $rival }, { $pits } oynayıp { $name } tarafındaki { $at } kuyusunu kaparak { $stones } taş kazanabilirdi.
       *[no] { $name } { $own } oynasaydı { $rival }, { $pits } oynayıp { $stones } taş kazanabilirdi.
    }
}
reason-sweep = { $you ->
    [mover] { $own } oynasaydın oyun az sonra toplamayla bitebilir, { $sweeper } { $stones } taş kazanırdı.
    [sweeper] { $name } { $own } oynasaydı oyun az sonra toplamayla bitebilir, sen { $stones } taş kazanırdın.
    [both] { $own } oynasaydın oyun az sonra toplamayla bitebilir, sen { $stones } taş kazanırdın.
   *[neither] { $name } { $own } oynasaydı oyun az sonra toplamayla bitebilir, { $sweeper } { $stones } taş kazanırdı.
}
reason-captures = { $you ->
    [yes] Sonuna dek oynanınca en çok kapmalar belirler: sen { $first } kuyusundan sonra { $more }, { $second } kuyusundan sonra ise { $fewer } taş kaparsın.
   *[no] Sonuna dek oynanınca en çok kapmalar belirler: { $name } { $first } kuyusundan sonra { $more }, { $second } kuyusundan sonra ise { $fewer } taş kapar.
}
reason-sown = { $you ->
    [yes] Sonuna dek oynanınca en çok hazineye ulaşmak belirler: sen oraya { $first } kuyusundan sonra { $more }, { $second } kuyusundan sonra ise { $fewer } taş bırakırsın.
   *[no] Sonuna dek oynanınca en çok hazineye ulaşmak belirler: { $name } oraya { $first } kuyusundan sonra { $more }, { $second } kuyusundan sonra ise { $fewer } taş bırakır.
}
reason-swept = { $you ->
    [yes] Sonuna dek oynanınca en çok toplama için taş saklamak belirler: sen { $first } kuyusundan sonra { $more }, { $second } kuyusundan sonra ise { $fewer } taş toplarsın.
   *[no] Sonuna dek oynanınca en çok toplama için taş saklamak belirler: { $name } { $first } kuyusundan sonra { $more }, { $second } kuyusundan sonra ise { $fewer } taş toplar.
}
reason-free-turn = { $pit } kuyusu hazinede biter, bu da ek hamle kazandırır.
reason-best-captures = { $pit } kuyusu boş { $at } kuyusunda biter ve { $stones } taş kapar.
reason-later-capture = { $you ->
    [yes] { $first } kuyusundan sonra en iyi oyunla sen ileride { $at } kuyusunda { $stones } taş kapardın.
   *[no] { $first } kuyusundan sonra en iyi oyunla { $name } ileride { $at } kuyusunda { $stones } taş kapardı.
}
reason-gives = { $other } kuyusu karşı sıraya { $best } kuyusundan { $stones } taş fazla bırakır.

## Lessons

lesson-title = Ders { $number }/{ $count } · { $title }
lesson-sign = ↻ ek hamle kazandırır.
lesson-sowing = Dağıtmak
    .idea = Sen Mor'sun ●: mor sıra ve büyük hazinesi senin; hazinesi daha dolu olan kazanır. Bir kuyu seç, taşları saatin tersi yönünde sonraki çukurlara birer birer düşsün.
    .goal = Taşları hazinene ulaşan bir kuyuyu dağıt.
    .passed = Hazinene giren taş artık hep senindir. Artanlar dönüp Lacivert'in sırasına geçer.
    .failed = O taşlar hazinene varmadan bitti. Hazineye daha yakın bir kuyu seç.
lesson-free-turn = Ek hamle
    .idea = Son taşın hazinene düşerse yine oynarsın. Bunun için F'de 1, E'de 2 taş gerekir; böyle böyle A'da 6.
    .goal = Bir ek hamle kazan.
    .passed = Son taş hazinene düştü, sıra yine sende.
    .failed = Son taş hazinene düşmedi. Hazineye kaç adım uzaktaysa tam o kadar taşı olan kuyuyu bul.
lesson-chain = Zincir
    .idea = Ek hamleler birbirini izleyebilir. Sıra önemlidir, çünkü her dağıtım geçtiği kuyulara taş ekler.
    .goal = Art arda üç ek hamle kazan.
    .passed = Hazinede üç taş var ve sıra hâlâ sende. Hazineye en yakından başlarsan diğerleri olduğu gibi kalır.
    .failed = Art arda üç artık mümkün değil. Diğerlerini bozmamak için hazinene en yakın ek hamleyle başla.
lesson-capture = Taş kapmak
    .idea = Son taşın kendi boş kuyuna düşerse, hem onu hem de karşı kuyudaki bütün taşları hazinene alırsın.
    .goal = Lacivert'in D kuyusundaki taşları kap.
    .passed = Hazineyi doldurmanın en hızlı yolu taş kapmaktır. Yalnız karşı kuyuda taş olmalı.
    .failed = Son taş senin boş D kuyuna düşmeli. Oradan geriye say: hangi kuyuda tam yetecek kadar taş var?
lesson-guard = Kuyuyu korumak
    .idea = Lacivert ◆ F'den A'ya dağıtır ve o da taş kapar. D kuyusundaki 2 taş boş B kuyusunda biter; karşısında senin 8 taşın var.
    .goal = 8 taşını kurtar.
    .passed = Alacak bir şey kalmadı. Her hamleden önce, karşısı boş olan kuyularına bak.
    .failed = Lacivert onları aldı. O davranmadan taşları B'den çıkar.
lesson-lap = Tam tur
    .idea = Büyük bir yığın, Lacivert'in hazinesini atlayarak tahtayı dolaşır. On üçüncü taş, az önce boşalan kuyuya döner.
    .goal = Tam tur atarak taş kap.
    .passed = Tam 13 taş her zaman kapar, çünkü tur sırasında karşı kuyuya da bir taş düşer.
    .failed = Bu, turu tamamlamadı. 13 taşlı kuyuyu bul.
lesson-sweep = Toplamak
    .idea = Sıralardan biri boşalınca oyun biter ve diğer taraf kendi sırasında kalanları hazinesine alır. Lacivert'in tek taşı kaldı.
    .goal = Lacivert'e oynayacak başka taş vermeden kazan.
    .passed = Lacivert'in taşı bitti, sen de bütün sıranı topladın. Oyunun sonunda taşlarını kendi tarafında tut.
    .failed = Lacivert'in sırasına taş bıraktın, oyun sürüyor. Bütün taşları senin tarafında kalan bir kuyu seç.
lesson-avalanche = Çığ
    .idea = Son taşın, hangi sırada olursa olsun dolu bir kuyuya düşerse hepsini alır ve dağıtmayı sürdürürsün. Taş kapma yoktur.
    .goal = Hazinende biten bir çığ başlat.
    .passed = Hazinende bitti, yani yine sen oynarsın. Çığ uzun turlarla kazanılır.
    .failed = Boş bir kuyuda bitti, yani sıran geçti. Son taşı dolu bir kuyuya düşen bir kuyu bul.
lesson-all-passed = { $duel ->
    [yes] **Kuralların hepsi bu kadar.** Günün Düellosu seni bekliyor.
   *[no] **Kuralların hepsi bu kadar.** Koç seninle zorlamadan oynar ve ipucu verir.
}

## The coach

coach-signs = { $rules ->
    [avalanche] { lesson-sign }
   *[kalah] ↻ ek hamle kazandırır, ✖ taş kapar.
}
coach-turned = Sen Mor olasın diye tahta çevrildi: A ile F yer değiştirdi.
coach-hint-coming = Bir ipucu hazırlıyorum.
coach-hint = { $exact ->
    [yes] En iyisi { $pits }.
   *[no] En iyisi { $pits } görünüyor, ama bu bir tahmin.
}
coach-threw-away-win = { $pit } galibiyeti kaçırdı.
coach-stronger = { $best } daha güçlüydü.
coach-praise = İyi buldun! En iyi kuyu { $pit } idi ve görmesi zordu.
coach-next-strength = Bir dahaki sefere { $strength } gücünde oynayacağım.
coach-stays-after-help = Biraz yardım aldın, o yüzden { $strength } gücünde kalıyorum.

## Puzzles

puzzle-title = Bulmaca { $id }
puzzle-unrated = puansız
puzzle-task = Mor oynar ve kazanır.
puzzle-shared = { $name } bu bulmacayı paylaştı. Çözebilir misin?
puzzle-aim = Yalnızca bir kuyu kazandırır. İpucu hata sayılır.
puzzle-go-on = Doğru. Devam et.
puzzle-hint = { $pit } kuyusunu dağıt.
puzzle-solved = **Çözdün!** Hazinende { $stones } taş, yani yarıdan fazlası var.
puzzle-solved-mid-game = **Çözdün!** Burada Lacivert'ten { $stones } taş fazla aldın ve en iyi oyunla kazanırsın.
puzzle-failed = { $pit } kazandırmıyor.
puzzle-why-allows = Lacivert'in { $stones } taş almasına izin veriyor.
puzzle-why-earns = Başka bir kuyu hemen { $stones } taş kazandırır.
puzzle-why-ends = Başka bir kuyu oyunu sona götürür ve toplamayla birlikte { $stones } taş kazandırır.
puzzle-why-captures = { $side ->
    [purple] Kapma fırsatları kaçar: oyun sonuna dek sen { $worse } taş kaparsın; doğru kuyuyla bu sayı { $better } olur.
   *[navy] Taşlar korumasız kalır: oyun sonuna dek Lacivert { $worse } taş kapar; doğru kuyuyla bu sayı { $better } olur.
}
puzzle-why-sown = { $side ->
    [purple] Daha az hamlen hazinene ulaşır: oyun sonuna dek oraya { $worse } taş düşer; doğru kuyuyla bu sayı { $better } olur.
   *[navy] Lacivert'in daha çok hamlesi hazinesine ulaşır: oyun sonuna dek oraya { $worse } taş düşer; doğru kuyuyla bu sayı { $better } olur.
}
puzzle-why-swept = { $side ->
    [purple] Sona çok az taş kalır: oyunun sonunda sen { $worse } taş toplarsın; doğru kuyuyla bu sayı { $better } olur.
   *[navy] Lacivert sona taş saklar: oyunun sonunda Lacivert { $worse } taş toplar; doğru kuyuyla bu sayı { $better } olur.
}
puzzle-best-play = En iyi oyun senin için { $score } biter ve şöyle başlar:
puzzle-solution = Çözüm şöyle:
puzzle-idea-chain = Fikir zincirdi: doğru sırayla ek hamleler.
puzzle-idea-capture = Fikir taş kapmaktı.
puzzle-idea-defence = Fikir savunmaydı: önce Lacivert'in taş kapmasını önle.
puzzle-idea-endgame = Fikir oyun sonuydu: iki tarafın daha kaç taş alabileceğini say.
puzzle-rating = Bulmaca puanı: { $rating } · Seri: { $run }

## Tournaments

tournament-name = { $format ->
    [arena] Mankala arenası
   *[knockout] Mankala eleme turnuvası
}
tournament-rules = { $format ->
    [arena] Arena: istediğin zaman katıl, istediğin kadar oyna. Galibiyet 2, beraberlik 1 puan.
   *[knockout] Eleme: kazanan tur atlar, ta ki tek oyuncu kalana dek.
}
tournament-terms = Oyunlar puanlıdır, dengeli başlar ve hamle geri alınmaz.
tournament-weekly = Her hafta düzenlenir.
tournament-starts = Başlangıç: { $date }, { $when }.
tournament-starts-and-lasts = Başlangıç: { $date }, { $when }. { $minutes } dakika sürer.
tournament-check-in-later = Yoklama { $minutes } dakika önce, bir etiketle açılır.
tournament-check-in-count = Yoklama açık. Hazır: { $ready }/{ $entrants }
tournament-check-in = Turnuva { $when } başlar. { $format ->
    [arena] **Hazırım** düğmesine bas, seni eşleştireyim.
   *[knockout] **Hazırım** düğmesine bas, yoksa sensiz başlar.
}
tournament-round = Şu an: { $round }
tournament-final = Final başladı! { $pairing }: { $board }
tournament-arena-running = Turnuva sürüyor; son oyunlar { $when } başlar.
tournament-arena-closing = Süre doldu, son oyunlar oynanıyor.
tournament-knockout-running = Turnuva sürüyor. Eşleşmeler **Tablo** altında.
tournament-games-in = Oyunlar şurada: { $channel }.
tournament-no-entrants = Henüz katılan yok.
tournament-entrants = Katılanlar ({ $count }): { $names }
tournament-counts = Katılan: { $entrants } · Süren oyun: { $playing } · Biten: { $finished }
tournament-champion = Şampiyon: { $name }
tournament-second = İkinci: { $name }
tournament-third = Üçüncü: { $name }
tournament-congratulations = Tebrikler, { $player }!
tournament-off-by = { $name } bu turnuvayı iptal etti.
tournament-off-by-admin = Bir yönetici bu turnuvayı iptal etti.
tournament-off-cannot-post = Tahtalarını on dakika boyunca gönderemediğim için bu turnuva iptal edildi. `/mancala-admin check` eksik izinlerimi söyler.
tournament-off-too-few = İkiden az kişi hazır olduğu için bu turnuva iptal edildi.
tournament-off-nobody-scored = Kimse puan alamadığı için bu turnuvanın şampiyonu yok.
tournament-off-winner-absent = Kazanan hiç tahtaya gelmediği için bu turnuvanın şampiyonu yok.
tournament-off-nobody-left = Kazanacak kimse kalmadığı için bu turnuvanın şampiyonu yok.
tournament-announced = Turnuva { $date } için duyuruldu ve kendiliğinden yürüyecek: { $link }
tournament-card-delayed = Turnuva kuruldu. Discord yoğun ya da sorun yaşıyor, bu yüzden kartını ilk fırsatta paylaşacağım.
tournament-cannot-post = **{ $channel } kanalına yazamıyorum, bu yüzden turnuva açılmadı.** Bana burada Kanalı Görüntüle ve Mesaj Gönder (alt başlıkta Alt Başlıklarda Mesaj Gönder) izinlerini ver, sonra yine dene.
tournament-entered = Katıldın! Turnuva { $when } başlar; tahtan hazır olunca seni etiketlerim.
tournament-entered-early = Katıldın! Turnuva { $when } başlar. { $minutes } dakika önce seni etiketlerim; o zaman **Hazırım** düğmesine basmalısın.
tournament-ready = Hazırsın. Bir rakip de hazır olunca seni tahtanla etiketlerim.
tournament-ready-lapses = { $minutes } dakikada kimse gelmezse beklemen gerekmez: biri gelince seni bir kez etiketlerim.
tournament-readiness-expired = { $minutes } dakikada rakip çıkmadığı için artık hazır sayılmıyorsun. Biri gelirse seni bir kez etiketlerim.
tournament-rival-waits = Bir rakip bekliyor. Oynamak için **Yeni oyun** düğmesine bas.
tournament-nobody-left = Buradaki herkesle bütün oyunlarını oynadın. Yeni biri katılırsa onunla oynayabilirsin.
tournament-waiting = Turnuvadasın, ama şu an oyunun yok. Eşleşmeler **Tablo** altında.
tournament-knocked-out = Bu turnuvadan elendin. Devamını **Tablo** gösterir.
tournament-playing = Önce oynaman gereken bir oyun var. `/mancala board` onu sana getirir.
tournament-playing-at = Önce oynaman gereken bir oyun var: { $link }
tournament-left = Ayrıldın. Başlamadan önce yine katılabilirsin.
tournament-left-arena = Ayrıldın; puanların duruyor. **Katıl** ile geri dönebilirsin.
tournament-ask-to-leave = { $format ->
    [arena] **Arenadan ayrılıyor musun?** Süren oyununu hükmen kaybedersin.
   *[knockout] **Turnuvadan ayrılıyor musun?** Eşleşmeni hükmen kaybedersin ve geri dönemezsin.
}
tournament-ask-to-call-off = **{ $name } iptal edilsin mi?** { $weekly ->
    [yes] Açık oyunlar iptal olur, katılanlara haber verilir ve turnuva yinelenmez.
   *[no] Açık oyunlar iptal olur ve katılanlara haber verilir.
}
tournament-kept = Hiçbir şey değişmedi.
tournaments-open = Yaklaşan ve süren turnuvalar
tournaments-earlier = Önceki turnuvalar
tournament-withdrew = Turnuvadan kesin olarak ayrıldın. Açık oyunun varsa hükmen kaybedildi.
tournament-called-off = Turnuva, açık oyunlarıyla birlikte iptal edildi.
standings-page = Sayfa { $number }/{ $count }
standings-points = { $points } puan
standings-own = { $place } sıradasın.
standings-arena-key = Galibiyet–yenilgi–beraberlik. Puanlar eşitse o puana önce ulaşan üstte olur.
standings-knockout-key = Parantez içindeki sayı başlangıç sırasıdır.
standings-removed = Çıkarılan bir oyuncu
bracket-round = { $places ->
    [2] Final
    [4] Yarı final
    [8] Çeyrek final
   *[other] Son { $places }
}
bracket-won = { $winner }, { $loser } karşısında tur atladı
bracket-won-final = { $winner }, { $loser } karşısında kazandı
bracket-walkover = { $winner }, { $loser } karşısında hükmen kazandı
bracket-both-out = { $one } ve { $other } birlikte elendi
bracket-waits = { $name } rakibini bekliyor

## Refusals: why nothing was done, and what to do instead

refusal-onlooker = Bu başkasının oyunu, düğmeleri de onun. Kendi oyununu başlatabilirsin.
refusal-not-your-turn = Sıra sende değil: { $name } oynayacak. Beklerken bilgisayarla oynayabilirsin.
refusal-empty-pit = { $pit } kuyusu boş, dağıtacak taş yok. Şunlardan birini seç: { $legal }.
refusal-game-over = O oyun bitti, bu yüzden hamle yapılmadı. `/mancala play` ile yenisini başlat.
refusal-game-gone = O oyun artık saklanmıyor. `/mancala play` ile yenisini başlat.
refusal-game-damaged = O oyunun kaydı bozuk, bu yüzden onu kenara ayırdım. Lütfen botu barındıran kişiye haber ver. `/mancala play` yenisini başlatır.
refusal-elsewhere = O oyundaki rakibin başka bir sunucuda veya sohbette; orada oyna.
refusal-elsewhere-at = O oyundaki rakibin başka bir sunucuda veya sohbette; orada oyna: { $link }
refusal-nothing-to-undo = Henüz geri alınacak hamle yok.
refusal-not-your-sowing = Yalnızca kendi hamleni geri almayı isteyebilirsin; son hamle rakibinindi.
refusal-undo-already-asked = Her hamlede bir kez geri alma isteyebilirsin ve bu hamlede istedin.
refusal-opponents-question = O soruyu rakibin yanıtlayacak.
refusal-claim-on-own-turn = Sıra sende, o yüzden galibiyeti alamazsın. Bunu yalnızca bekleyen oyuncu yapabilir.
refusal-claim-too-soon = Rakibinin hâlâ süresi var. Oynamazsa { $when } galibiyeti alabilirsin.
refusal-clock-stopped = Discord'a ulaşmakta zorlandığım sürece saat durur. Kimse süre kaybetmez.
refusal-out-of-time = Süren doldu.
refusal-locked = { $count ->
    [1] { $level } kilitli. Açmak için dört taşlı bir oyunda { $rivals } karşısında kazan: `/mancala play`
   *[other] { $level } kilitli. Açmak için dört taşlı oyunlarda { $rivals } karşısında kazan: `/mancala play`
}
refusal-no-open-game = Açık oyunun yok. `/mancala play` ile bir oyun başlat.
refusal-no-finished-game = Henüz incelenecek bitmiş oyunun yok. `/mancala play` ile bir oyun oyna.
refusal-no-such-game = Bu adda bir oyunun yok. Önerilerden birini seç veya oyunu boş bırak.
refusal-challenges-need-server = Daveti birinin görmesi gerek. Bir sunucuda gönder ya da beni hesabına ekleyip bir arkadaşınla özel mesajda gönder.
refusal-leaderboards-need-server = Sıralamalar için üyesi olduğum bir sunucu gerekir.
refusal-admin-needs-server = Yönetici komutları için üyesi olduğum bir sunucu gerekir.
refusal-add-me = Bir yönetici beni şuradan ekleyebilir: { $link }
refusal-still-works-here = Burada yine de `/mancala play`, `/mancala daily` ve `/mancala local` çalışır.
refusal-challenged-self = Kendine meydan okuyamazsın. Tek cihazda iki tarafı da oynamak için `/mancala local` kullan.
refusal-challenged-bot = Botlar davet kabul edemez. Bilgisayarla oynamak için `/mancala play` kullan.
refusal-challenges-off = { $name } davetleri kapatmış. `/mancala challenge` komutunu rakip seçmeden kullanırsan herkes kabul edebilir.
refusal-too-many-challenges = Şimdilik çok fazla davet oldu. Yenisini { $when } gönderebilirsin.
refusal-challenge-accepted = O davet zaten kabul edildi. `/mancala challenge` ile kendi davetini gönder.
refusal-challenge-declined = O davet reddedildi. `/mancala challenge` ile kendi davetini gönder.
refusal-challenge-cancelled = O davet iptal edildi. `/mancala challenge` ile kendi davetini gönder.
refusal-challenge-lapsed = O davetin süresi doldu. `/mancala challenge` ile kendi davetini gönder.
refusal-own-challenge = Bu senin davetin, onu başkası yanıtlayacak. **Vazgeç**'e basarsan geri çekilir.
refusal-not-your-challenge = O davet başkasına. `/mancala challenge` ile kendi davetini gönder.
refusal-only-challenger-cancels = Yalnızca davet eden vazgeçebilir. Kendi davetin için `/mancala challenge` kullan.
refusal-opponent-full = { $name } üyelerle zaten { $limit } oyun oynuyor. Biri bitince yine dene.
refusal-opponent-gone = Rakibin Mankala'dan ayrıldı, o yüzden rövanş olamaz. `/mancala challenge` ile başka birini bul.
refusal-rematch-began = Rövanş zaten başladı.
refusal-rematch-began-at = Rövanş zaten başladı: { $link }
refusal-not-your-offer = Rövanşı yalnızca teklif eden geri çekebilir. Süresinin dolmasını bekleyebilirsin.
refusal-forced-private = Bu sunucu yanıtlarımı yalnızca sana gösteriyor, bu yüzden burada kimse seninle oynayamaz. DM'de dene ya da bir yöneticiden “Harici Uygulamaları Kullan” iznini iste.
refusal-still-playing = O oyun hâlâ sürüyor. Biter bitmez inceleyebilirsin.
refusal-no-moves = O oyun hiç hamle yapılmadan bitti, gösterecek bir şey yok.
refusal-duel-still-open = O tarihin düellosu hâlâ oynanabilir. İncelemesi ve tekrarı { $when } açılır.
refusal-review-would-help = İki kişilik bir oyunu, sayılan düellon ve puanlı oyunların bitince inceleyebilirsin.
refusal-review-queue-full = İnceleme sırası dolu. 20 saniye sonra yine dene: oyunun bir yere gitmez.
refusal-unknown-address = Bu adreste bir şey yok, bu yüzden hiçbir şey değişmedi.
refusal-line-too-long = Bir yolda en çok { $limit } hamle olabilir.
refusal-illegal-move = Bu yolun { $number } numaralı hamlesi oynanamaz.
refusal-unknown-start = Analiz olağan tahtadan, dengeli ya da kanıtlanmış bir başlangıçtan veya denediğin bir bulmacadan başlamalı.
refusal-not-a-position = Bir konum 14 sayıdan ve sırası gelen taraf için `purple` ya da `navy` sözcüğünden oluşur.
refusal-row-empty = { $side ->
    [purple] Mor'un sırası boş, yani bu oyun zaten bitmiş.
   *[navy] Lacivert'in sırası boş, yani bu oyun zaten bitmiş.
}
refusal-too-many-stones = Bu konumda { $stones } taş var; tahta en çok 48 taş alır.
refusal-bot-stats = Botların Mankala kaydı yoktur. Bir üye seç ya da kendininkini görmek için boş bırak.
refusal-export-too-large = Verilerin sıkıştırılınca bile { $megabytes } MB sınırını aşıyor ve Discord bunu kabul etmiyor. Botu barındıran kişi senin için dışa aktarabilir.
refusal-not-admin = Bunun için Sunucuyu Yönet izni gerekir, bu yüzden hiçbir şey değişmedi. Bir yöneticiye sor.
refusal-unknown-zone = "{ $typed }" hangi saat dilimi anlayamadım, bu yüzden hiçbir şey değişmedi. Şunu mu demek istedin: { $nearest }?
refusal-unknown-place = "{ $typed }" neresi bilmiyorum, bu yüzden hiçbir şey değişmedi. Ülkeni ya da `UTC+2` yazmayı dene.
refusal-not-organiser = Bunun için Sunucuyu Yönet ya da Etkinlikleri Yönet izni gerekir, bu yüzden hiçbir şey değişmedi. Bir yöneticiye sor.
refusal-post-hour = `post-hour` için 1 ile 23 arasında bir saat ver. Dünün düelloları saat 1'de kapanır.
refusal-same-role = `ping-role` ile `champion-role` farklı olmalı, yoksa şampiyon rolünü herkes alabilir. Hiçbir şey değişmedi.
refusal-no-ping-role = Bu sunucuda artık bildirim rolü yok. Bir yönetici `/mancala-admin setup` ile ayarlayabilir.
refusal-cancel-own-games = Yönetici kendi oyunlarını iptal edemez. Pes et ya da başka bir yöneticiye sor.
refusal-unknown-button = O düğmeyi tanımıyorum, bu yüzden hiçbir şey değişmedi. `/mancala board` açık oyunu geri getirir; gerisi için `/mancala menu` var.
refusal-unknown-command = O komutu ya da seçeneklerinden birini tanımıyorum. Güncel komutlar için Discord'u yeniden başlat veya `/mancala menu` komutunu dene.
refusal-flooding = Çok hızlı gidiyorsun, bunu atladım. { $seconds } sn sonra yine dene.
refusal-one-at-a-time = Hâlâ önceki isteğinle uğraşıyorum, bunu atladım. O gelince yine dene.
refusal-busy = Şu an çok yoğunum, bu yüzden hamle yapılmadı. Oyunun güvende: birkaç saniye sonra yine dene.
refusal-restarting = Yeniden başlıyorum, bu yüzden hamle yapılmadı. Oyunun güvende: bir dakika sonra yine dene.
refusal-disk-full = Diskim dolu olduğu için kaydedemedim. Oyunun olduğu gibi duruyor. Lütfen botu barındıran kişiye haber ver, sonra yine dene.
refusal-database-locked = Veritabanım kilitli olduğu için kaydedemedim. Oyunun olduğu gibi duruyor: birazdan yine dene.
refusal-database-broken = Veritabanımı kullanamadım, bu yüzden hiçbir şey değişmedi. Lütfen botu barındıran kişiye haber ver: nedeni günlüğümde.
refusal-not-shown = Discord yanıtımı burada göstermedi; nedeni AutoMod ya da eksik bir izin olabilir. Hamle yaptıysan kaydedildi; `/mancala board` oyunu yeniden gösterir.
refusal-bug = Bende bir şeyler ters gitti ve günlüğe yazıldı. Oyunun güvende: `/mancala board` son durumu gösterir.
refusal-history-needs-server = Başka bir üyenin oyunları yalnızca oynandıkları sunucuda gösterilir.
refusal-tournaments-need-server = Turnuvalar için üyesi olduğum bir sunucu gerekir.
refusal-banned = Bir yönetici seni bu sunucunun davetlerinden ve turnuvalarından yasakladı. Yine de bilgisayarla oynayabilir ya da yasağın kalkmasını isteyebilirsin.
refusal-avalanche-needs-four = Çığ 48 taşla oynanır, çünkü dizilişleri yalnızca bunun için kanıtlandı. `stones` verme.
refusal-avalanche-needs-fair = Klasik dizilişte Çığ ilk turda kazanılır, bu yüzden seviyeler onu oynamaz. `start` verme.
refusal-rival-banned = { $name } burada üyelerle oynamaktan yasaklı. `/mancala challenge` ile başka bir rakip bul.
refusal-fair-needs-four = Dengeli başlangıç için dört taş gerekir. İki seçenekten birini çıkar.
refusal-sage-needs-classic = Bilge dengeli başlangıçta yenilemez. `start` seçeneğini çıkar ya da başka bir seviye seç.
refusal-duel-already-shared = Bu düelloyu burada zaten paylaştın.
refusal-puzzle-already-shared = Günde bir bulmaca paylaşabilirsin; sonrakini { $when }.
refusal-unknown-puzzle = Böyle bir bulmaca yok. Numaralar 1 ile { $last } arasında.
refusal-id-and-idea = Ya `id` ya da `idea` ver, ikisini birden değil.
refusal-ban-self = Kendini yasaklayamazsın. Başka bir üye seç.
refusal-lift-own = Bunu kendin için kaldıramazsın. Başka bir yöneticiye sor.
refusal-sanctioned-bot = Botlar burada oynamaz. Bir üye seç.
refusal-reason-too-long = Gerekçe en çok { $most } karakter olabilir, bu yüzden hiçbir şey değişmedi. Daha kısa yaz.
refusal-no-tournament = Burada turnuva yok. Bir yönetici `/mancala-admin tournament` ile düzenleyebilir.
refusal-too-many-tournaments = Bu sunucuda zaten { $most } turnuva var. Birinin bitmesini bekle ya da `/mancala tournament` ile iptal et.
refusal-starts-and-at = Ya `starts` ya da `at` ver, ikisini birden değil.
refusal-time-unreadable = Bu zamanı okuyamadım.
refusal-time-day-or-month = Bu tarihte hangisi gün, hangisi ay anlayamadım.
refusal-time-morning-or-evening = Bu saat sabah da olabilir akşam da, bu yüzden `am` ya da `pm` ekle.
refusal-time-no-time = Bu gün için bir saat de gerekli.
refusal-time-which-zone = Birkaç saat diliminin adı bu, o yüzden bir şehir ya da `UTC-6` gibi bir fark yaz.
refusal-time-skipped = Saatler o sırada ileri alındığı için böyle bir zaman yok.
refusal-time-repeated = Saatler o sırada geri alındığı için bu zaman iki kez yaşanır.
refusal-time-past = Bu zaman geçti.
refusal-time-too-far = Buna { $days } günden fazla var.
refusal-time-example = `at` için `cumartesi 20:00` ya da { $example } gibi yaz. { $zone } saatine göre okurum.
refusal-start-out-of-range = `starts` için 1 ile { $most } (bir hafta) arasında bir dakika sayısı yaz.
refusal-length-out-of-range = `length` için 1 ile { $most } (bir hafta) arasında bir dakika sayısı yaz.
refusal-knockout-has-no-length = Eleme turnuvası şampiyon çıkana dek sürer; `length` seçeneğini boş bırak.
refusal-name-has-markup = Turnuva adı düz metin olmalı. Etiket, bağlantı ve biçimlendirme olmadan yeniden yaz.
refusal-name-too-long = Turnuva adı en çok { $most } karakter olabilir. Daha kısa bir ad yaz.
refusal-note-too-long = Not en çok { $most } karakter olabilir. Daha kısa yaz.
refusal-tournament-over = O turnuva bitti. `/mancala tournament` sonuncusunu gösterir.
refusal-too-late = { $format ->
    [arena] Bu arenanın süresi doldu, yeni oyun başlamıyor. Nasıl biteceğini **Tablo** gösterir.
   *[knockout] Bu eleme turnuvası başladı, artık katılım alınmıyor. **Tablo** altından izleyebilirsin.
}
refusal-tournament-full = Bu turnuva { $most } katılımcıyla doldu. **Tablo** altından izleyebilirsin.
refusal-not-entered = Bu turnuvada değilsin. `/mancala tournament` nasıl katılacağını gösterir.
refusal-withdrawn = Bu turnuvadan kalıcı olarak çıktın. Sonrakine katılabilirsin.
refusal-board-on-its-way = O oyunun tahtasını göndermek üzereyim, seni etiketleyeceğim. Saati henüz başlamadı.

## Help

help-rules-title = Mankala (Kalah) nasıl oynanır
help-rules =
    Mor'un ● ve Lacivert'in ◆ birer sırası ve hazinesi var. İlk Mor oynar ve A'dan F'ye dağıtır; Lacivert F'den A'ya dağıtır. Hazinesi daha dolu olan kazanır.
    {""}**Dağıtmak.** Kuyularından birini seç. Bütün taşları, saat yönünün tersine, sonraki çukurlara birer birer düşer: senin hazinene de, ama rakibinkine asla.
    {""}**Ek hamle.** Son taş hazinene düşerse yine oynarsın.
    {""}**Kapmak.** Son taş kendi boş kuyuna düşerse ve karşı kuyuda taş varsa, onu da karşıdakileri de hazinene alırsın.
    {""}**Toplamak.** Sıralardan biri boşalınca oyun biter. Diğer taraf kendi sırasında kalanları hazinesine alır.
    Mangala'ya benzer, ama burada kuyuda taş bırakılmaz, çift yapınca taş alınmaz ve kalan taşlar sahibine gider.
help-avalanche =
    {""}Her zamanki gibi **dağıt.** Son taşın, hangi sırada olursa olsun dolu bir kuyuya düşerse hepsini al ve oradan sürdür. Çığın tamamı tek hamledir.
    {""}**Çığ durur:** hazinende durursa yeniden oynarsın, boş bir kuyuda durursa sıran biter. Taş kapma yoktur.
    {""}Taşlar durduğunda bir sıra boşsa **oyun biter.** Diğer taraf kendi sırasını toplar ve hazinesi daha dolu olan kazanır.
    {""}**Dizilişler.** Olağan tahta ilk turda kazanılır; bu yüzden oyunlar, kusursuz oyunda en çok iki taş farkla biten bir dizilişle başlar.
help-controls-title = Düğmeler ve komutlar
help-controls =
    İki sırada da kuyular soldan sağa A'dan F'ye adlandırılır; karşılıklı kuyuların harfi aynıdır. `C · 4`, içinde 4 taş olan C kuyusudur. Seçilen kuyu hemen oynanır.
    {""}**Geri al**, son hamleni ve bilgisayarın yanıtını geri alır. Rakibin üyeyse önce ona sorar.
    {""}**Son hamle**, son dağıtımları taş taş yeniden gösterir.
    {""}**Menü**, oyununa dokunmadan ana ekranı açar.
    {""}**Pes et**, önce sorar ve yenilgi sayılır.
    {""}**Galibiyeti al**, süresi dolan bir üyeyle oyunu bitirir.
    Düello galibiyete ⭐, en iyi sonuca giden yolun yarısına ⭐⭐, en iyi sonuca ⭐⭐⭐ verir.
help-tips-title = Taktikler
help-tips =
    {""}**Hazinene kadar say.** Mor için ek hamle F'de 1, E'de 2, böyle böyle A'da 6 taş ister.
    {""}**Ek hamleleri zincirle.** Önce hazinene en yakın olanı oyna: diğerlerini bozmaz.
    {""}**C ile aç.** Ek hamle kazandırır; ardından F en güçlü başlangıçtır.
    {""}**Kapmaya hazırlan.** Dolu bir kuyunun karşısını boşalt, sonra son taşı oraya düşür.
    {""}**Dolu kuyunu koru.** Karşısı boşsa rakibin oraya varıp varamayacağını say. Varıyorsa kuyunu dağıt ya da boşluğu doldur.
    {""}**Rakibini besleme.** Hazineni geçen taşları artık o oynar.
    {""}**Kuyularını dengeli tut.** Birkaç küçük yığın seçenek verir; tek büyük yığın hedef olur.
    {""}**İleriyi gör.** Dağıtmadan önce rakibinin en iyi yanıtını bul.
    {""}**Sonu iyi zamanla.** Taşı kalan onları alır. Taşlarını kendi tarafında tut ve rakibin tükenene dek küçük hamleler yap.
help-faq-title = Sorular
help-faq =
    {""}**Boş kuyuma düştüm. Neden kapamadım?** Karşı kuyu da boştu. Kapmak için orada taş olmalı; yoksa taşın yerinde kalır. Bazı kural kitapları farklıdır.
    {""}**24 taşı geçtim. Oyun neden sürüyor?** Bir sıra boşalana dek sürer ve fark, rekorlarda sayılır.
    {""}**Sıramı önce ben boşalttım. Neden kaybettim?** Bu, oyunu bitirir; ama hazinesi daha dolu olan kazanır.
    {""}**Bilgisayar hile yapıyor mu?** Hayır. Aynı oyunda aynı konuma, geri alsan bile, hep aynı yanıtı verir.
    {""}**Bilge yenilebilir mi?** Evet: ilk oynamak 8 taş değerindedir. Ama her hatayı cezalandırır.
    {""}**Düello ne zaman değişir?** Sunucunun saat diliminde, başka yerlerde UTC'ye göre gece yarısı. Açtığın düelloyu bir saat daha bitirebilirsin.
    {""}**Olası en iyi sonuç nedir?** O günün Akıllı'sına karşı kazanılabilecek en çok taş.
    {""}**Oyunum nereye gitti?** Her hamleden sonra kaydedilir. `/mancala board` onu geri getirir.
help-privacy-title = Gizlilik
help-contact = Bir sorunu ya da kötüye kullanımı bildirmek için beni barındırana ulaş: { $contact }
help-backups = **Yedekler.** Her gün bir tane alınır ve yedi gün saklanır. Silme işlemi onlara ulaşmaz.
help-web-privacy = **Canlı tahta.** Barındıran kişi, açan herkesin ağ adresini görür. Bir çerez tarayıcının oturumunu 30 gün açık tutar.
help-privacy =
    {""}**Neler saklanır.** Discord kimliğin ve görünen adın; oynadığın her sunucudaki takma adın; ayarların; hamleleri, zamanları, dili, incelemeleri ve tahtanın yeriyle oyunların; derslerin, bulmacaların ve koçun gücü; rekorların, düello sonuçların, serilerin, puanların ve turnuvaların; oynadığın sunucular; gönderdiğin ve aldığın davetler; bir yöneticinin seni gizleyip yasaklamadığı.
    {""}**Neden.** Oyunlarını sürdürmek, rekorları ve sıralamaları göstermek için. Hiçbir şey satılmaz, paylaşılmaz. Mesajlarını okuyamam.
    {""}**Kim görür.** Üyeler herkese açık oyunlarını, istatistiklerini ve kendi sunucularının sıralamasındaki yerini görür. Takma ad yalnızca kendi sunucusunda görünür; başka nerede oynadığını söylemem.
    {""}**Ne kadar süre.** Sen silene dek. Davetler, süreleri dolduktan bir gün sonra unutulur. Yedekler, botu barındıran kişi sakladığı sürece kalır.
    {""}**Seçim senin.** `/mancala data` hepsini dışa aktarır ya da siler. Silince yalnızca şunlar kalır: yöneticinin gizleme veya yasak kararı; tarihi her yerde kapanana dek denediğin düellonun notu; şampiyon rolünün sende olup olmadığı; bitene dek, bir turnuvadan çıktığın; ve 30 gün boyunca, verilerini sildiğin, puanlı oyunlardaki rakiplerin ile el değiştiren puanlar.
    {""}**Nerede.** Botu barındıran kişinin makinesinde tek bir dosyada. O disk şifrelenmelidir.

## The terminal

terminal-hint = Bir kuyu harfi, [köşeli parantez] içinden bir sözcük veya şunlardan birini yaz: menu, learn, coach, puzzle, play, daily, local, review, history, stats, help, settings, quit.
terminal-goodbye = Her şey kaydedildi. Devam etmek için `mancala play` komutunu çalıştır.
terminal-new-save-file = İlerlemen yeni bir dosyada tutuluyor: { $path }. Başka klasördeki bir dosyayı kullanmak için DATABASE_PATH değişkenini ayarla.
terminal-saved-as = Kaydedildi: { $path }
terminal-more = Devamı için Enter'a bas.
terminal-discord-only = { $command } (Discord'da)
terminal-chart-tie = eşit
terminal-after-sowing = { $name } { $pit } oynadıktan sonra:
terminal-chart-move = hamle { $number }
terminal-game-over = O oyun bitti. [Köşeli parantez] içinden bir şey seç veya menu yaz.
terminal-question-waits = Yanıt bekleyen bir soru var, bu yüzden hamle yapılmadı. [Köşeli parantez] içindeki yanıtlardan birini yaz.
terminal-ambiguous = Bu, { $labels } olabilir. Biraz daha yaz.
terminal-disabled = { $label } burada bir işe yaramaz. Başka bir şey seç.
terminal-by-letter = Kuyular sayıyla değil harfle seçilir: A'dan F'ye bir harf yaz.
terminal-unknown = "{ $typed }" ne A'dan F'ye bir kuyu ne de seçeneklerden biri. { terminal-hint }
terminal-control-keys = Oklar ve benzeri tuşlar burada çalışmaz. Harfleri yaz, sonra Enter'a bas.
terminal-line-too-long = O satır { $limit } bayttan uzun olduğu için atladım.
terminal-local-usage = `local` yaz; istersen üç taş için `3`, dengeli başlangıç için `fair` ekle. Çığ oynamak için `avalanche` ekle.
terminal-play-usage = `play` yaz; istersen bir seviye ile `3` ya da `fair` ekle: `play akıllı 3`. Çığ oynamak için `avalanche` ekle.
terminal-puzzle-usage = `puzzle` yaz; istersen numarasını ya da `chain`, `capture`, `defence`, `endgame` sözcüklerinden birini ekle.
terminal-help-usage = help yaz, ardından kurallar, çığ, düğmeler, taktikler, sss veya gizlilik ekle.
terminal-settings-usage = settings yaz, ardından sound, animate, text-board veya challenges, sonra on ya da off ekle. `animate auto` da olur. Veya settings language yaz, ardından auto ya da şunlardan birini ekle: { $languages }.
terminal-data-usage = data indir veya data sil yaz.
terminal-coach-usage = coach yaz; istersen ardından 1 ile 10 arası bir güç, ikinci oynamak için bilgisayar ya da dengeli başlangıç için dengeli ekle. Çığ oynamak için `avalanche` ekle.

## Slash commands

command-mancala = Mankala oyna
command-mancala-menu = Ana ekranı aç
command-mancala-play = Bilgisayara karşı oyna ve seviyelerini aç
    .level = Kiminle oynanacak (varsayılan: Usta'ya kadar açtığın en yüksek seviye)
    .stones = Her kuyudaki taş: 4, kısa oyun için 3
    .private = Tahtayı yalnızca sana göster
    .start = klasik bilinen tahta (varsayılan); dengeli, birkaç hamle sonraki eşit konum
    .rules = Kalah (varsayılan) ya da zincirleme oyun Çığ
command-mancala-daily = Günün Düellosu'nu oyna: tek hak, herkese aynı oyun
command-mancala-leaderboard = Bu sunucunun ilk onunu göster
    .view = Neye göre sıralansın (varsayılan: bugünün düellosu)
command-mancala-challenge = Bir üyeye ya da herkese meydan oku
    .opponent = Kime meydan okunacak (varsayılan: herkes kabul edebilir)
    .pace = canlı hamle başına 10 dakika (varsayılan); yavaş bir gün; yıldırım bir dakika
    .stones = Her kuyudaki taş: 4 puanlı, 3 kısa oyun
    .start = klasik bilinen tahta (varsayılan); dengeli, birkaç hamle sonraki eşit konum
    .rules = Kalah (varsayılan) ya da zincirleme oyun Çığ
command-mancala-local = Tek cihazda iki kişi oyna
    .stones = Her kuyudaki taş: 4, kısa oyun için 3
    .start = klasik bilinen tahta (varsayılan); dengeli, birkaç hamle sonraki eşit konum
    .rules = Kalah (varsayılan) ya da zincirleme oyun Çığ
command-mancala-board = Açık bir oyunu yeniden göster
    .game = Birden çoksa hangi oyun
command-mancala-move = Bir kuyuyu harfiyle dağıt
    .pit = Dağıtılacak kuyu
    .game = Birden çoksa hangi oyun
command-mancala-review = Bitmiş bir oyunda her hamlenin tam bedelini gör
    .game = Hangi oyun (varsayılan: son oyunun)
command-mancala-stats = Rekorları, seriyi ve puanı gör
    .member = Kimin (varsayılan: senin)
command-mancala-help = Kuralları, düğmeleri ve birkaç taktik öğren
    .topic = Ne okunacak (varsayılan: kurallar)
command-mancala-settings = Ayarlarını gör veya değiştir
    .sound = Bir üye hamleni beklerken seni etiketle
    .text-board = Ekran okuyucular için konumu cümlelerle ekle
    .challenges = Üyeler sana adınla meydan okuyabilsin
    .language = Sana özel yanıtların ve tek kişilik oyunlarının dili
    .animate = Tek kişilik oyunlarında taşların hareketini göster
command-mancala-data = Hakkında saklanan her şeyi indir veya sil
    .action = indir sana bir dosya gönderir; sil önce sorar
command-mancala-admin = Bu sunucuda Mankala'yı yönet
command-mancala-admin-setup = Bu sunucunun ayarlarını gör veya değiştir
    .timezone = Düellonun hangi gece yarısında değişeceği, örneğin Istanbul veya UTC+3
    .daily-channel = Düellonun ve tablosunun her gün duyurulacağı kanal
    .language = Ortak tahtaların, bildirimlerin ve duyuruların dili
    .quiet = Tek kişilik oyunları, sıralamaları ve tekrarları yalnızca açan görsün
    .champion-role = Son turnuvanın kazananı için bir rol
    .clear = İlk hâline döndürülecek ayar
    .post-hour = Günlük duyurunun saati, 1 ile 23 arası (varsayılan: 1)
    .ping-role = Günlük duyuru ve turnuva bildirimleri için herkesin alabileceği bir rol
command-mancala-admin-check = Bu kanalda eksik olan izinlerimi listele
command-mancala-admin-cancel = Bir üyenin başkalarıyla oyunlarını sonuçsuz bitir
    .member = Kimin oyunları bitirilecek
command-mancala-admin-hide = Bir üyeyi bu sunucunun sıralamalarından çıkar
    .member = Kim gizlenecek
    .reason = Gerekçe. Yöneticiler de, verilerini dışa aktaran üye de okuyabilir (en çok 100 karakter)
command-mancala-admin-unhide = Gizlenen bir üyeyi sıralamalara geri koy
    .member = Kim yeniden gösterilecek
command-mancala-learn = Yedi kısa derste oynamayı öğren
command-mancala-coach = İpucu veren ve hatalarda uyaran bir koçla çalış
    .strength = 1 ile 10 arası (varsayılan: sonuçlarına göre)
    .first = Kim başlar (varsayılan: sen)
    .start = klasik bilinen tahta (varsayılan); dengeli, birkaç hamle sonraki eşit konum
    .rules = Kalah (varsayılan) ya da zincirleme oyun Çığ
command-mancala-puzzle = Bir bulmaca çöz: Mor oynar ve kazanır
    .id = Bulmacanın numarası (puansız)
    .idea = Çalışılacak bulmaca türü (puansız)
command-mancala-history = Bitmiş oyunları listele ve istediğini incele
    .member = Kimin (varsayılan: senin)
command-mancala-tournament = Bu sunucunun turnuvalarını ve önceki sonuçları göster
command-mancala-admin-tournament = Bu kanalda turnuva düzenle
    .format = arenada süre yettiğince oynanır; elemede kazanan tur atlar
    .starts = Kaç dakika sonra (varsayılan: 10)
    .length = Arenanın dakikası, en çok bir hafta (varsayılan: 60)
    .pace = yıldırım hamle başına bir dakika (varsayılan); canlı 10 dakika; yavaş bir gün
    .name = Turnuvanın adı
    .at = Sunucunun saat dilimine göre başlangıç, örneğin cumartesi 20:00
    .repeat = Her hafta aynı saatte yinele
    .note = Duyuru için bir satır, örneğin ödül (en çok 200 karakter)
command-mancala-admin-activity = Burada ne kadar oynandığını, engellenenleri ve gitmeyen mesajları gör
command-mancala-admin-ban = Bir üyeyi buradaki davet, turnuva ve sıralamalardan yasakla
    .member = Kim yasaklanacak
    .refund = Başkalarının son 30 günde ona kaybettiği puanları geri ver
    .reason = Gerekçe. Yöneticiler de, verilerini dışa aktaran üye de okuyabilir (en çok 100 karakter)
command-mancala-admin-unban = Bir üyenin yasağını kaldır
    .member = Kimin yasağı kalkacak
command-mancala-admin-remove = Bir üyeyi yasaklamadan bu sunucunun açık turnuvalarından çıkar
    .member = Kim çıkarılacak
context-challenge = Mankala'da meydan oku

## The choices of each option

choice-level =
    .seedling = Filiz (seviye 1)
    .smart = Akıllı (seviye 2)
    .mastermind = Usta (seviye 3)
    .sage = Bilge (seviye 4)
choice-pace =
    .live = canlı
    .slow = yavaş
    .blitz = yıldırım
choice-view =
    .today = bugün
    .yesterday = dün
    .streaks = seriler
    .ladder = seviyeler
    .rating = puan
    .month = ay
    .puzzles = bulmacalar
    .last-month = geçen ay
    .champions = şampiyonlar
choice-repeat =
    .weekly = her hafta
choice-topic =
    .rules = kurallar
    .controls = düğmeler
    .tips = taktikler
    .faq = sss
    .privacy = gizlilik
    .avalanche = çığ
choice-action =
    .export = indir
    .erase = sil
choice-first =
    .me = ben
    .computer = bilgisayar
choice-start =
    .classic = klasik
    .fair = dengeli
choice-rules =
    .kalah = Kalah
    .avalanche = Çığ
choice-idea =
    .chain = zincir
    .capture = kapma
    .defence = savunma
    .endgame = son
choice-format =
    .arena = arena
    .knockout = eleme
choice-language =
    .auto = otomatik

## The live board

web-link-is-yours = Bu bağlantı yalnızca senin: açan kişi { $days } gün boyunca senin yerine oynar. { $minutes } dakika içinde, bir kez çalışır.
web-off = Canlı tahta kapatıldı. Buradaki düğmeler çalışmaya devam ediyor.
web-signed-out = Canlı tahtadan her yerde çıkış yaptın; bağlantıların artık çalışmaz.
web-link-spent = Bu bağlantı kullanılmış ya da süresi dolmuş. Yenisi için Discord'da **Tahtayı aç** düğmesine bas.
web-link-spent-locally = `mancala web` son başlatıldığında yazdığı adresi aç. Oyunların kayıtlı.
web-too-many-pages = Şu an çok fazla sayfa açık, bu yüzden bu sayfa bekliyor. Diğer sayfalarını kapat ya da Discord'daki düğmeleri kullan.
web-offline = Bota ulaşamıyorum, yeniden deniyorum.
web-offline-locally = Bağlantı koptu, yeniden deniyorum. `mancala web` hâlâ çalışıyor mu?
web-only-watching = Bu oyunun mesajını güncelleyemediğim için burada yalnızca izleyebilirsin. Discord'daki düğmeleriyle oyna.
web-move-refused = Discord son hamleyi göstermeme izin vermedi, bu yüzden saat bekliyor. Devam etmek için Discord'daki tahtada bir düğmeye bas.
web-controls =
    {""}**Dağıtmak** için sırandaki bir kuyuya dokun ya da harfine bas. Karşılıklı kuyuların harfi aynıdır.
    {""}**Atlamak** için tahtaya dokun ya da Escape’e bas.
    {""}**Geriye bakmak** için hamle listesini ya da ok tuşlarını kullan.
    {""}**Geri al** son hamleni geri alır. Bir üyeye karşı önce ona sorar.
web-open-games = Açık oyunlar
web-lessons = Dersler
web-sound = Ses
web-close = Kapat
web-copy = Kopyala
web-copied = Kopyalandı
web-language = Dil
web-language-automatic = Otomatik
web-export = Verilerimi dışa aktar
web-erase = Verilerimi sil
analysis-open-duel = Bu yol bir Günün Düellosu’nun başlangıcından geçiyor, bu yüzden skorlar gizli. Açılma zamanı: { $when }.
analysis-while-playing = Açık bir düellon ya da bir üyeyle yıldırım veya canlı oyunun varken skorlar gizlidir.
analysis-own-games = Buradan devam eden oyunların: { $tally }
analysis-not-the-duel = Burada iki taraf da en iyi şekilde oynar, bu yüzden skorlar düello incelemesindekilerden farklıdır.
analysis-estimates = { $working ->
    [yes] ≈ işaretli skor bir tahmindir; şimdi kanıtlıyorum.
   *[no] ≈ işaretli skor bir tahmindir. Zamanında kanıtlayamadım.
}
analysis-best = En iyisi { $pits }; sonuç { $score } olur.
web-privacy-locally = Oyunların ve ayarların bu bilgisayarda tek bir dosyada durur ve hiçbir yere gönderilmez. **Ayarlar** bölümünden dışa aktarabilir ya da silebilirsin. Bu tarayıcı sayfanın gizli anahtarını ve iki ayarı saklar.
web-erase-what-goes = Ayarların, oyunların, derslerin, bulmacaların, seviyelerin, rekorların ve serilerin kalıcı olarak silinir.
web-not-signed-in = Bu tarayıcıda oturum açık değil ya da kapandı. Bağlantı için Discord’da **Tahtayı aç** düğmesine bas.
web-shared = Sonucun geldiğin kanala gönderiliyor.
web-tally = Galibiyet–yenilgi–beraberlik
web-winner = Kazanan
web-rival = Rakip
web-member = Üye
web-puzzle-rating = Bulmaca puanı
web-puzzles-tried = Denenen bulmaca
web-titles = Kazanılan turnuva
web-highest = Yenilen en yüksek seviye
web-duels-won = Kazanılan düello
web-best-streak = En iyi seri
web-streak = Seri
web-accuracy = İncelenen oyunlarda isabet, %
web-rating = Puan
web-profile = Profil
web-three-stones-meaning = Seviye açmayan, daha kısa bir oyun.
web-fair-start-meaning = Oyun birkaç hamle ileriden, kusursuz oyunun berabere bittiği bir konumdan başlar.
web-fair-start = Dengeli
web-classic = Klasik
web-play-from-here = Buradan oyna
web-analysis-meaning = İki tarafı da oyna, her kuyunun sonucunu gör
web-analysis = Analiz
web-analyse = Analiz et
web-store = Hazine
web-set-up-line = Ya da 14 sayı ile purple veya navy yapıştır
web-set-up = Konum kur
web-show-values = Skorları göster
web-guess-right = Doğru! Bundan iyi kuyu yok.
web-guess-wrong = Başka bir kuyu daha iyi. En iyisi altın renginde.
web-stars = Yıldız
web-grade-mistake = Hata
web-grade-slip = Küçük hata
web-grade-best = En iyi
web-call = Bir oyun seni bekliyor: { $game }
web-level = Seviye { $number }
web-match = Maç
web-watching = İzliyorsun
web-clock-waiting = Discord bekleniyor
web-thinking = Düşünüyor…
web-to-move = Sıra onda
web-your-move = Sıra sende
web-back-to-game = Oyuna dön
web-result = Sonuç
web-summary = Özet
web-start = Başlangıç
web-next = Sonraki
web-previous = Önceki
web-moves = Hamleler
web-save = Dosyayı kaydet
web-challenges = Meydan okumalar
web-pings-meaning = Bir üye hamleni bir dakika beklediğinde Discord sana haber verir.
web-pings = Sıra bildirimleri
web-animate-meaning = Kapalıyken konum doğrudan değişir.
web-animate = Hareketli taşlar
web-keys-meaning = Kapalıyken A–F tuşları yalnızca tahta odaktayken çalışır.
web-keys = Harf tuşları her yerde
web-sound-meaning = Bu tarayıcı taşların sesini çalar.
web-home = Ana sayfa
