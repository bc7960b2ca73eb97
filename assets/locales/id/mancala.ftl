# Indonesian. Model-made, and not reviewed by a native speaker. The English file explains the variables.
# pit: lubang · store: lumbung · stone: biji · sow: sebar · capture: tembak · free turn: giliran bonus · sweep: sapu

## Words that go into sentences

side = { $side ->
    [purple] Ungu
   *[navy] Biru
}
level = { $level ->
    [1] Tunas
    [2] Cerdik
    [3] Jagoan
   *[4] Empu
}
level-style = { $level ->
    [1] Tunas bermain acak.
    [2] Cerdik berpikir satu langkah ke depan.
    [3] Jagoan berpikir delapan langkah ke depan.
   *[4] Empu bermain sempurna.
}
pace-live = langsung, 10 menit per langkah
pace-slow = santai, sehari per langkah
date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] Mei
    [6] Jun
    [7] Jul
    [8] Agu
    [9] Sep
    [10] Okt
    [11] Nov
   *[12] Des
} { $year }
time-left = { $hours ->
    [0] dalam { $minutes } menit
   *[other] dalam { $hours } jam { $minutes } menit
}
tally = { $wins } menang, { $losses } kalah, { $ties } seri
place = ke-{ $place }
list-and = { $rest } dan { $last }
list-or = { $rest } atau { $last }
list-then = { $rest } lalu { $last }
pairing = { $purple } lawan { $navy }
pairing-you = { $side ->
    [purple] ● **Kamu** lawan { $rival }
   *[navy] { $rival } lawan ◆ **kamu**
}
label-you = Kamu
name-invisible = Seseorang
name-erased = Mantan pemain
name-with-side = { $name } ({ $side })
name-with-id = { $name } (…{ $digits })
best-score = Rekor { $stones }
streak = Menang beruntun: { $days }
best-streak = Rekor menang beruntun: { $days }
ladder-title = Level
duel-name = Duel Harian
placeholder = Sebentar…
invite-if-absent = Kalau aku tidak ada di daftar anggota, admin bisa menambahkanku lewat { $link }
files-too-large = Discord menolak lampirannya karena terlalu besar.
files-forbidden = Discord menolak lampirannya. Admin bisa mengatasinya dengan memberiku izin Lampirkan File di sini.
files-delayed = Berkasnya belum bisa kuunggah sekarang. Coba lagi semenit lagi.
name-coach = Pelatih
puzzles-name = Teka-teki
pace-blitz = kilat, semenit per langkah
month = { $month ->
    [1] Januari
    [2] Februari
    [3] Maret
    [4] April
    [5] Mei
    [6] Juni
    [7] Juli
    [8] Agustus
    [9] September
    [10] Oktober
    [11] November
   *[12] Desember
} { $year }
list-and-more = { $names } dan { $count } lainnya
language-name = Bahasa Indonesia

## Buttons

button-accept = Terima
button-allow = Izinkan
button-back = Kembali
button-best-line = Jalur terbaik
button-biggest-mistake = Kesalahan terbesar
button-call-off = Batalkan turnamen
button-cancel = Batal
button-capture = Tembak
button-challenge = Tantang
button-challenge-anyone = Tantang siapa saja
button-chart = Grafik
button-claim = Klaim menang
button-coach = Pelatih
button-controls = Kontrol
button-daily-duel = Duel Harian
button-decline = Tolak
button-earlier = Sebelumnya
button-faq = Pertanyaan
button-free-turn = Giliran bonus
button-help = Bantuan
button-hint = Petunjuk
button-history = Riwayat
button-join = Ikut
button-keep-data = Simpan dataku
button-keep-playing = Lanjut main
button-last-turn = Giliran tadi
button-leaderboard = Peringkat
button-learn = Belajar
button-leave = Keluar
button-lessons = Semua pelajaran
button-menu = Menu
button-more = Lainnya
button-newer = ◀ Lebih baru
button-next = Lanjut ▶
button-next-game = Main berikutnya
button-next-lesson = Pelajaran berikutnya
button-next-level = Level berikutnya
button-next-mistake = Kesalahan berikutnya
button-next-puzzle = Soal baru
button-no = Tidak
button-notify = Beri tahu aku
button-older = Lebih lama ▶
button-open-board = Buka papan
button-play = Main
button-play-again = Main lagi
button-post-it-here = Kirim di sini
button-practice = Latihan
button-practice-again = Latihan lagi
button-previous = ◀ Mundur
button-privacy = Privasi
button-puzzle = Teka-teki
button-ready = Siap
button-refresh = Segarkan
button-refuse = Tolak
button-rematch = Tanding ulang
button-replay = Tonton
button-resign = Menyerah
button-resign-and-start = Menyerah dan mulai
button-resume = Lanjutkan
button-resume-game = Lanjutkan: { $game }
button-review = Ulasan
button-review-duel = Ulasan { $date }
button-rules = Aturan
button-sanctions = Daftar sanksi
button-settings = Pengaturan
button-share = Bagikan
button-sign-out = Keluar dari semua tab
button-solution = Jawaban
button-standings = Klasemen
button-stats = Statistik
button-step-through = Telusuri
button-stop-daily-card = Hentikan kiriman harian
button-sweep = Sapu
button-take-back = Tarik lagi
button-tips = Kiat
button-try-again = Coba lagi
button-try-it = Coba
button-two-players = Main berdua
button-undo = Urungkan
button-undo-anyway = Tetap urungkan
button-use-language = Pakai { $language }
button-withdraw = Tarik tawaran
button-yes-call-off = Ya, batalkan
button-yes-erase = Ya, hapus
button-yes-leave = Ya, keluar
button-yes-resign = Ya, menyerah

## The board

heading-ladder = { $pairing } (level { $number })
heading-one-device = satu perangkat
heading-three-stones = 3 biji
heading-fair-start = awal seimbang
heading-match = { $ties ->
    [0] Skor { $first }–{ $second }
   *[other] Skor { $first }–{ $second } ({ $ties } seri)
}
duel-title = Duel Harian · { $date }
practice-title = Latihan · duel tanggal { $date }
status-thinking = { $name } sedang berpikir…
status-your-move = { $again ->
    [yes] Giliranmu lagi.
   *[no] Giliranmu.
}
status-to-move = { $again ->
    [yes] Giliran { $name } lagi.
   *[no] Giliran { $name }.
}
undo-warning = Menang setelah mengurungkan langkah tetap menjaga catatan beruntunmu, tapi ditandai dan berada di bawah semua kemenangan tanpa mengurungkan langkah.
undo-asked = { $you ->
    [asker] Kamu minta izin { $rival } untuk mengurungkan { $pit }.
    [rival] { $asker } minta mengurungkan { $pit }. Boleh?
   *[neither] { $asker } minta mengurungkan { $pit }. { $rival }, boleh?
}
undo-refused = { $you ->
    [yes] Kamu menolak permintaan mengurungkan langkah.
   *[no] { $rival } menolak permintaan mengurungkan langkah.
}
undo-allowed = { $you ->
    [asker] { $rival } mengizinkanmu mengurungkan satu langkah.
    [rival] Kamu mengizinkan { $asker } mengurungkan satu langkah.
   *[neither] { $rival } mengizinkan { $asker } mengurungkan satu langkah.
}
resign-question = { $you ->
    [yes] Menyerah?
   *[no] Menyerah, { $name }?
}
resign-cost-duel = Ini dihitung kalah, dan duel hari ini tidak bisa dimenangi lagi.
resign-cost-practice = Ini tercatat kalah di riwayatmu, dan tidak dihitung untuk hal lain.
resign-cost-coach = Ini tercatat kalah di riwayatmu, dan pelatih mungkin bermain lebih ringan lain kali.
resign-cost-local = Pihak satunya memenangi permainan ini.
resign-cost-loss = Ini dihitung kalah.
note-outdated = Tombol itu sudah usang, jadi tidak ada yang dimainkan. Ini posisi sekarang.
note-undone = Langkah diurungkan.
note-duel = Hanya permainan ini yang dihitung untuk hari itu. Ditutup { $when }.
note-practice = Permainan ini cuma latihan, dan tidak mengubah apa pun.
note-can-claim = { $you ->
    [yes] Kalau tidak ada langkah, kamu bisa mengklaim menang { $when }.
   *[no] Kalau tidak ada langkah, { $name } bisa mengklaim menang { $when }.
}
note-can-call-off = { $you ->
    [yes] Kalau tidak ada langkah, kamu bisa membatalkan permainan { $when }.
   *[no] Kalau tidak ada langkah, { $name } bisa membatalkan permainan { $when }.
}
note-time-is-up = { $begun ->
    [yes] Waktu langkah ini habis, jadi kemenangan bisa diklaim.
   *[no] Waktu langkah pertama ini habis, jadi klaim akan membatalkan permainan.
}
note-no-pings = Aku tidak bisa mengirim ping giliran di sini tanpa izin Lihat Channel dan Kirim Pesan (di utas, Kirim Pesan di Utas).
note-sage-thinking = Langkahmu tersimpan. Kalau tidak ada balasan dalam 10 detik, tekan lubang mana saja.
note-how-to-play = { $rules ->
    [avalanche] { avalanche-in-short }
   *[kalah] **Cara main:** pilih lubang, lalu bijinya jatuh satu per satu berlawanan arah jarum jam. Akhiri di lumbungmu untuk jalan lagi, atau di lubangmu yang kosong untuk menembak biji di seberangnya. Lumbung yang lebih penuh menang.
}
note-capture = { $stones } biji yang ditembak itu adalah biji terakhir, ditambah { $facing } di seberangnya.
board-moved = Papan ini sudah pindah ke pesan yang lebih baru.
board-moved-to = Papan ini sudah pindah ke pesan yang lebih baru: { $link }
board-bring-back = Tidak kelihatan? `/mancala board` membawanya kepadamu.
board-stays-in-tournament = Papan turnamen tetap berada di tempat turnamen berlangsung: { $link }
board-stays-until-your-turn = Hanya pemain yang sedang mendapat giliran yang bisa membawa papan ke channel lain. Papannya ada di sini: { $link }
board-stays-after-move = Langkahmu sudah dimainkan. Papan tetap di tempat yang bisa dilihat lawanmu: { $link }
board-move-refused = Langkahmu sudah dimainkan, tetapi Discord tidak mengizinkanku menampilkannya, jadi jam menunggu. Tekan tombol di papan untuk menampilkannya, atau gunakan `/mancala board`: { $link }
heading-coach = { $pairing } (kekuatan { $strength })
status-waiting = { $name } sedang menunggu.
note-held = Posisi ini juga ada di permainanmu yang dihitung, jadi aku tidak membalas atau memberi saran di sini. Urungkan, atau kembali setelah permainan itu selesai.
note-casual = Permainan ini tanpa rating dan tanpa ping, karena aku bukan anggota di sini.
note-paired = { $purple } dan { $navy }, ini permainan turnamen kalian.
note-clock-starts = Waktu berjalan sejak pesan ini. Masing-masing punya setidaknya { $minutes } menit untuk langkah pertama.
note-time-runs-out = { $you ->
    [yes] Kalau tidak ada langkah, waktumu habis { $when }.
   *[no] Kalau tidak ada langkah, waktu { $name } habis { $when }.
}
note-both-lose = Tanpa klaim, keduanya kalah { $when }.
status-must-claim = { $you ->
    [absent] Waktumu habis. { $name } bisa mengklaim menang.
    [claimer] { $absent } kehabisan waktu. Klaim kemenanganmu.
   *[neither] { $absent } kehabisan waktu. { $name }, klaim kemenanganmu.
}

## Sowings

turn-sowed = { $you ->
    [yes] Kamu menyebar { $sowings }.
   *[no] { $name } menyebar { $sowings }.
}
avalanche = Longsor
turn-summed-up = { $you ->
    [yes] Kamu menyebar { $pits } dalam satu giliran, dan menyimpan { $stones }.
   *[no] { $name } menyebar { $pits } dalam satu giliran, dan menyimpan { $stones }.
}
sowing-relay = { $sowing } dalam { $lifts } kali angkat
turn-swept = { $you ->
    [yes] Baris satunya kosong, jadi kamu menyapu { $stones } biji dari { $pits }.
   *[no] Baris satunya kosong, jadi { $name } menyapu { $stones } biji dari { $pits }.
}
sowings-in-a-row = { $before }; lalu { $next }
sowing = { $first ->
    [yes] { $pit } ({ $stones } biji)
   *[no] { $pit } ({ $stones })
}
sowing-free-turn = { $sowing }, giliran bonus
sowing-capture = { $sowing } dan menembak { $captured } di { $at }
text-board-row = { $side ->
    [purple] Lubang Ungu, disebar dari A ke F:
   *[navy] Lubang Biru, disebar dari F ke A:
}
text-board-pit = { $pit } berisi { $stones }, di seberangnya { $facing }.
text-board-store = { $side ->
    [purple] Lumbung Ungu berisi { $stones }.
   *[navy] Lumbung Biru berisi { $stones }.
}

## Alt text

alt-side = { $side ->
    [purple] Lubang Ungu A sampai F: { $pits }. Lumbung Ungu: { $store }.
   *[navy] Lubang Biru A sampai F: { $pits }. Lumbung Biru: { $store }.
}
alt-to-move = { $side ->
    [purple] Giliran Ungu.
   *[navy] Giliran Biru.
}
alt-game-over = Permainan selesai.
alt-with-rules = { $rules ->
    [avalanche] { $position } Longsor.
   *[kalah] { $position }
}
alt-advice = Yang dimainkan { $played }. Terbaik: { $best }.
alt-chart = Grafik permainan. { $summary } Keunggulan { $name } dengan permainan sempurna, di awal dan setelah tiap langkah: { $leads }.
alt-replay = Animasi seluruh permainan. Lubang yang disebar Ungu ● dan Biru ◆: { $turns }.
alt-free-turn = Papan sebelum dan sesudah giliran bonus.
alt-capture = Papan sebelum dan sesudah menembak.
alt-sweep = Papan sebelum dan sesudah menyapu.

## Words in pictures

picture-purple = UNGU
picture-navy = BIRU
picture-to-move = { $you ->
    [yes] GILIRANMU
   *[no] GILIRAN { $name }
}
picture-free-turn = { $name } DAPAT GILIRAN BONUS
picture-sows = { $name } MENYEBAR { $pit }
picture-captures = { $name } MENEMBAK { $stones }
picture-sweeps = { $name } MENYAPU { $stones }
picture-sowed = { $name } MENYEBAR { $pits }
picture-swept = MENYAPU { $stones }
picture-played = DIPILIH
picture-best = TERBAIK
picture-wins = { $name } MENANG { $score }
picture-wins-by-resignation = { $name } MENANG, LAWAN MENYERAH
picture-wins-on-time = { $name } MENANG WAKTU
picture-wins-by-store = { $name } MENANG ISI LUMBUNG
picture-tie = SERI, { $stones }–{ $stones }
picture-tie-by-store = SERI MENURUT ISI LUMBUNG
picture-no-result = DITUTUP TANPA HASIL
picture-best-moves = LANGKAH TERBAIK: { $best } DARI { $made }
picture-level-axis = SERI
picture-move-axis = LANGKAH
picture-biggest-mistake = KESALAHAN TERBESAR
picture-you = KAMU
picture-coach = PELATIH
picture-level = { $level ->
    [1] TUNAS
    [2] CERDIK
    [3] JAGOAN
   *[4] EMPU
}
picture-captured = MENEMBAK { $stones }
picture-best-is = TERBAIK { $pit }
picture-hint = PETUNJUK
picture-wins-by-forfeit = { $name } MENANG WO

## Results

result-won = { $you ->
    [yes] Kamu menang { $own }–{ $rival }!
   *[no] { $winner } menang { $own }–{ $rival }!
}
result-tied = Seri, { $stones }–{ $stones }.
result-resigned = { $you ->
    [loser] Kamu menyerah. { $winner } menang.
    [winner] { $loser } menyerah. Kamu menang.
   *[neither] { $loser } menyerah. { $winner } menang.
}
result-timed-out = { $you ->
    [loser] Waktumu habis. { $winner } menang.
    [winner] Waktu { $loser } habis. Kamu menang.
   *[neither] Waktu { $loser } habis. { $winner } menang.
}
result-won-by-store = { $you ->
    [yes] Waktumu habis, tapi lumbungmu sudah berisi { $stones } biji, lebih dari separuh. Kamu menang.
   *[no] Waktu { $name } habis, tapi lumbungnya sudah berisi { $stones } biji, lebih dari separuh. { $name } menang.
}
result-tied-by-store = { $you ->
    [yes] Waktumu habis, tapi lumbungmu sudah berisi { $stones } biji, tepat separuh. Hasilnya seri.
   *[no] Waktu { $name } habis, tapi lumbungnya sudah berisi { $stones } biji, tepat separuh. Hasilnya seri.
}
result-deadline = Batas waktunya lewat, dan itu dihitung menyerah.
result-abandoned = Ditutup tanpa hasil, setelah tujuh hari tanpa langkah.
result-cancelled = Permainan ini dibatalkan tanpa hasil.
result-not-shown = Langkah terakhir tidak bisa kutampilkan, jadi permainan ini dibatalkan tanpa hasil.
ladder-unlocked = { $level } (level { $number }) terbuka.
ladder-three-stones = Permainan tiga biji punya rekor sendiri, dan tidak membuka apa pun.
ladder-top = Kamu mengalahkan { $level }. Tidak ada lagi yang tersisa.
ladder-tied = Nyaris! Kamu harus menang untuk naik level.
versus-rated = Nilai rating: { $purple }, { $navy }.
rematch-offered = { $you ->
    [asker] Kamu mengajak { $rival } tanding ulang.
    [rival] { $asker } ingin tanding ulang. Tekan **Tanding ulang** untuk bertukar warna dan main.
   *[neither] { $asker } ingin tanding ulang. { $rival }, tekan **Tanding ulang** untuk bertukar warna dan main.
}
rematch-lapses = Tawarannya berakhir { $when }.
rematch-began = Tanding ulang sudah dimulai.
result-forfeited = { $you ->
    [loser] Kamu kalah WO. { $winner } menang.
    [winner] { $loser } kalah WO. Kamu menang.
   *[neither] { $loser } kalah WO. { $winner } menang.
}
result-knockout-tie = Seri pertama diulang dengan warna ditukar. Kalau seri lagi, unggulan yang lebih tinggi lolos.
result-both-absent = Tidak ada yang datang, jadi keduanya kalah.
result-goes-on = { $you ->
    [yes] Kamu lolos ke babak berikutnya.
   *[no] { $name } lolos ke babak berikutnya.
}
result-wins-final = { $you ->
    [yes] Kamu memenangi final.
   *[no] { $name } memenangi final.
}
not-rated-setup = { $rules ->
    [avalanche] Tanpa rating: Longsor tidak pernah dihitung.
   *[kalah] Tanpa rating: hanya permainan empat biji yang dihitung.
}
not-rated-short = Tanpa rating: perlu { $turns } giliran per pemain.
not-rated-today = Tanpa rating: tiap pasangan mendapat { $games } permainan ber-rating sehari.
result-arena-next = Tekan **Main berikutnya** kalau kamu sudah siap lagi.

## The Daily Duel

duel-best-possible = Maksimal: { $stones } biji
duel-score-won = Menang dengan { $stones } dari maksimal { $best } biji.
duel-score-won-with-undo = Menang setelah mengurungkan langkah, dengan { $stones } dari maksimal { $best } biji.
duel-score-tied = Seri dengan { $stones } dari maksimal { $best } biji.
duel-score-lost = Kalah dengan { $stones } dari maksimal { $best } biji.
duel-score-resigned = Tidak dituntaskan, pada { $stones } dari maksimal { $best } biji.
duel-streak-ended = Kemenangan beruntunmu berhenti di { $days }. Menang besok memulai yang baru.
duel-streak-milestone = Kamu menang { $days } hari berturut-turut!
duel-streak-best = Itu rekor barumu!
duel-marks-key = Tiap tanda adalah satu langkahmu: { $kept } menjaga skor terbaik, { $slip } merugikan hingga tiga biji, dan { $mistake } lebih dari itu.
duel-costliest = Langkahmu yang paling merugikan menghilangkan { $stones } biji.
duel-lost = Belum kali ini, tetapi kamu sudah memainkan { $duels } duel minggu ini.
duel-review-opens = Ulasanmu dibuka { $when }.
duel-offer-card = Sebagai admin, kamu bisa meminta duel dan klasemennya dikirim ke channel ini tiap hari.
duel-next-opens = Duel berikutnya dibuka { $when }.
duel-next-ready = Duel baru sudah siap: `/mancala daily`
daily-card-players = { $players } anggota sudah bermain.
daily-card-invitation = Semua orang mendapat satu percobaan di permainan yang sama.
daily-card-yesterday = Kemarin
daily-card-today = Hari ini
daily-card-server-streak = Server ini punya pemenang selama { $days } hari berturut-turut.
daily-card-streak = Menang beruntun terpanjang: { $name } · { $streak }
daily-card-streak-shared = Pemain lain yang menang beruntun sepanjang itu: { $players }
notify-on = Aku akan mengirim ping untuk kiriman harian dan turnamen baru. Tekan **Beri tahu aku** lagi untuk berhenti.
notify-off = Aku tidak lagi mengirim ping untuk kiriman harian atau turnamen baru.
notify-delayed = Discord sedang sibuk atau bermasalah, jadi peranmu kuubah secepatnya.
notify-failed = **Aku tidak bisa mengubah peranmu.** Tunjukkan ini kepada admin:
duel-rank = Sejauh ini kamu di peringkat { $place } dari { $players } di sini.
daily-card-month = Tiga besar { $month }

## Challenges

challenge-to-member = { $opponent }, { $challenger } menantangmu main Mancala!
challenge-to-anyone = { $challenger } menantang siapa saja main Mancala! Yang pertama menerima, dialah yang main.
challenge-setup = { $rules ->
    [avalanche] Longsor, tanpa rating
   *[kalah] { $stones ->
        [3] 3 biji, tanpa rating
       *[4] { $casual ->
            [yes] 4 biji
           *[no] 4 biji, ber-rating
        }
    }
}
challenge-lapses = berakhir { $when }
challenge-accepted = Tantangan dari { $challenger } diterima. Permainannya ada di pesan baru.
challenge-declined = { $opponent } menolak tantangan dari { $challenger }.
challenge-cancelled = { $challenger } membatalkan tantangan ini.
challenge-lapsed = Tantangan dari { $challenger } sudah berakhir. Buat lagi dengan `/mancala challenge`.
turn-ping = { $player }, giliranmu melawan { $rival }: { $board }
claim-ping = { $player }, { $rival } kehabisan waktu. Klaim kemenanganmu, atau kalian berdua kalah: { $board }
challenge-fair-start = awal seimbang
end-ping = { $players }, permainannya sudah selesai. { $result } { $board }
rematch-ping = { $player }, { $rival } ingin tanding ulang: { $board }

## The menu, and lists of games

menu-title = Mancala
menu-pitch = Sebar biji mengelilingi papan, dan kumpulkan lebih banyak dari lawanmu.
avalanche-in-short = Jika biji terakhirmu jatuh di lubang mana pun yang berisi, angkat semuanya dan sebar terus, sampai jatuh di lubang kosong atau lumbungmu. Tidak ada tembakan.
avalanche-terms = Tiap permainan dimulai dari posisi yang terbukti ketat. Kamu melawan level yang sudah terbuka di permainan biasa, dan tidak ada rating.
menu-locked = Kalahkan { $below } untuk membuka { $level }.
menu-duel-under-way = Duel hari ini masih kamu mainkan.
menu-duel-waiting = Hari ini kamu punya satu kesempatan melawan Cerdik. Hari berakhir { $when }.
menu-duel-used = Kamu sudah main hari ini. Duel berikutnya dibuka { $when }.
menu-resume = Permainan yang berjalan, di **Lainnya**: { $games }
menu-open-games = Kamu punya { $games } permainan yang berjalan:
game-against = lawan { $rival }
game-duel = Duel Harian, { $date }
game-practice = Latihan, { $date }
game-local = main berdua
game-won = menang
game-won-by = { $side ->
    [purple] Ungu menang
   *[navy] Biru menang
}
game-lost = kalah
game-tied = seri
game-no-result = tanpa hasil
which-game = Kamu punya lebih dari satu permainan, jadi tidak ada yang dimainkan. Pilih di sini, atau sebutkan lewat opsi `game`.
no-room-ladder = Kamu masih punya permainan melawan { $rival }, sudah { $moves } langkah. Menyerah dihitung kalah.
no-room-duel = Duelmu tanggal { $date } masih terbuka, dan ditutup { $when }. Selesaikan dulu: menyerah memutus catatan beruntunmu.
no-room-versus = Kamu sudah punya { $limit } permainan dengan anggota, dan itu batasnya. Yang paling sepi melawan { $rival }, sudah { $moves } langkah. Menyerah dihitung kalah.
no-room-local = Kamu masih punya permainan berdua, sudah { $moves } langkah.
menu-newcomer = **Baru kenal Mancala?** Tekan **Belajar**: tujuh pelajaran singkat, kurang dari lima menit.
menu-after-lessons = **Kamu sudah tahu aturannya.** Tekan **Pelatih** untuk permainan pertama, dengan petunjuk.
menu-challenge = Kamu mau melawan siapa?
menu-pick-member = Pilih anggota
game-your-turn = giliranmu
game-their-turn = giliran lawan
history-title = { $you ->
    [yes] Permainanmu
   *[no] Permainan { $name }
}
history-between = Catatanmu melawan { $name } di sini: { $tally }
history-empty = Belum ada permainan yang selesai.
history-how = Tekan angka untuk mengulas permainan itu.
history-public-only = Ini permainan publik di server ini. Tekan angka untuk mengulasnya.

## Leaderboards

leaderboard-today = Duel hari ini · { $date }
leaderboard-yesterday = Duel kemarin · { $date }
leaderboard-streaks = Menang beruntun di Duel Harian
leaderboard-rating = Peringkat rating
leaderboard-today-empty = Belum ada yang menyelesaikannya di sini. Jadilah yang pertama!
leaderboard-yesterday-empty = Tidak ada yang memainkannya di sini. Duel hari ini masih terbuka lebar!
leaderboard-streaks-empty = Belum ada yang menang beruntun di sini. Menangi duel hari ini untuk memulainya!
leaderboard-ladder-empty = Belum ada yang mengalahkan komputer di sini. Tunas menunggu!
leaderboard-rating-empty = Belum ada permainan ber-rating di sini. Tantang seseorang!
leaderboard-own-rank = { $you ->
    [yes] Kamu di peringkat { $place } dari { $players } pemain
   *[no] { $name } di peringkat { $place } dari { $players } pemain
}
leaderboard-not-on-it = { $you ->
    [yes] Ada { $players } pemain. Kamu tidak ada di daftar ini.
   *[no] Ada { $players } pemain. { $name } tidak ada di daftar ini.
}
leaderboard-next-duel = Duel berikutnya { $when }
leaderboard-other-views = Lihat peringkat lain
leaderboard-ladder-key = Menurut level tertinggi yang dikalahkan, lalu rekor melawannya, lalu jumlah menang.
leaderboard-rating-key = Menang–kalah–seri. Tanda ? berarti ratingnya masih sementara.
feat-won = menang dengan { $stones }
feat-won-with-undo = menang dengan { $stones } (langkah diurungkan)
feat-tied = seri dengan { $stones }
feat-lost = kalah dengan { $stones }
feat-resigned = menyerah dengan { $stones }
feat-streak = { $days } hari (rekor { $best })
feat-ladder = { $level } ×{ $wins }, rekor { $best }
leaderboard-puzzles-empty = Belum ada yang punya rating teka-teki di sini. Perlu lima teka-teki!
leaderboard-puzzles-key = Tanda ? berarti ratingnya masih sementara.
feat-puzzles = { $rating } (rekor benar beruntun { $run })
leaderboard-month = Duel Harian bulan { $month }
leaderboard-month-empty = Bulan ini belum ada yang menuntaskan duel di sini. Jadilah yang pertama!
leaderboard-month-key = Ini jumlah biji dari tiap duel yang dituntaskan tanpa mengurungkan langkah.
leaderboard-champions = Para juara
leaderboard-champions-empty = Belum ada yang menjuarai turnamen di sini. `/mancala tournament` menampilkan yang berikutnya.
leaderboard-last-month-empty = Bulan lalu tidak ada yang menuntaskan duel di sini.
leaderboard-also-tied = Ada { $players } pemain lagi di peringkat { $place }.
feat-month = { $stones } dari { $duels } duel

## Reviews

review-title = Ulasan
replay-title = Tayangan ulang
review-working = Aku sedang menghitung. Hasilnya muncul di sini dalam 20 detik.
review-earlier-game = Duel terakhirmu baru bisa diulas { $when }, jadi ini permainan sebelumnya.
review-finest = { $you ->
    [yes] **Langkah terbaik: nomor { $number }.** Kamu menemukan { $pit }, dan tidak ada lubang yang lebih baik.
   *[no] **Langkah terbaik: nomor { $number }.** { $name } menemukan { $pit }, dan tidak ada lubang yang lebih baik.
}
review-key = { $you ->
    [yes] { $duel ->
        [yes] Garisnya adalah keunggulan terbesar yang masih bisa kamu raih melawan balasan asli Cerdik.
       *[no] Garisnya adalah keunggulanmu jika keduanya bermain terbaik.
    }
   *[no] { $duel ->
        [yes] Garisnya adalah keunggulan terbesar yang masih bisa diraih { $name } melawan balasan asli Cerdik.
       *[no] Garisnya adalah keunggulan { $name } jika keduanya bermain terbaik.
    }
}
review-has-estimates = Bagian bertitik adalah perkiraan, yang nanti akan kucoba buktikan.
review-estimate = Ini perkiraan.
review-step = Langkah { $number } dari { $count }
review-best-move = **Tidak ada lubang yang lebih baik.**
review-slip = **Keliru: { $stones } biji hilang.**
review-mistake = { $won ->
    [yes] **Kesalahan: kemenangan jadi lepas.**
   *[no] **Kesalahan: hasil seri jadi lepas.**
}
review-no-choice = Tidak ada lubang lain yang bisa disebar.
review-decided = Satu lumbung sudah berisi lebih dari separuh, jadi langkah ini tidak dinilai.
review-accuracy = { $you ->
    [yes] Akurasimu: { $percent }% ({ $best } dari { $made }).
   *[no] Akurasi { $name }: { $percent }% ({ $best } dari { $made }).
}
review-biggest-mistake = { $decided ->
    [yes] **Kesalahan terbesar: langkah { $number }, yang menentukan hasilnya.**
   *[no] **Kesalahan terbesar: langkah { $number }.**
}
review-rivals-mistake = Langkah { $number } menentukan hasilnya: { $pit } adalah kesalahan { $name }.
review-no-mistake = { $you ->
    [yes] **Kamu tidak salah sekali pun.** Semua langkahmu yang terbaik!
   *[no] **{ $name } tidak salah sekali pun.** Semua langkahnya yang terbaik!
}
review-no-mistake-found = { $you ->
    [yes] **Aku tidak menemukan kesalahanmu.** Mainnya bagus!
   *[no] **Aku tidak menemukan kesalahan { $name }.** Mainnya bagus!
}
review-withheld = Ada posisi di sini yang juga ada di permainanmu yang dihitung, jadi nilainya disembunyikan sampai permainan itu selesai.
review-worths = { $you ->
    [yes] { $exact ->
        [yes] Skor akhirmu setelah tiap lubang: { $worths }
       *[no] Skor akhirmu setelah tiap lubang, dengan ≈ untuk perkiraan: { $worths }
    }
   *[no] { $exact ->
        [yes] Skor akhir { $name } setelah tiap lubang: { $worths }
       *[no] Skor akhir { $name } setelah tiap lubang, dengan ≈ untuk perkiraan: { $worths }
    }
}
review-worths-coming = Aku masih menghitung nilai tiap lubang.
best-line-title = { $you ->
    [yes] Cara kamu bisa berakhir { $score } · tahap { $number } dari { $count }
   *[no] Cara { $name } bisa berakhir { $score } · tahap { $number } dari { $count }
}
solution-title = Cara menang { $score } di duel { $date } · tahap { $number } dari { $count }

## Stats, settings and personal data

stats-title = { $you ->
    [yes] Statistikmu
   *[no] Statistik { $name }
}
stats-empty = Belum ada hasil untuk ditampilkan.
stats-highest = Level tertinggi yang dikalahkan: { $level }
stats-level = { $rules ->
    [avalanche] { $level }, di Longsor: { $record }
   *[kalah] { $stones ->
        [3] { $level } (3 biji): { $record }
       *[4] { $level }: { $record }
    }
}
stats-members = Melawan anggota
stats-members-here = Melawan anggota di sini
stats-rating = Rating: { $rating }, dari { $games } permainan
stats-ratings-elsewhere = Rating ditampilkan di tiap server.
settings-sound = { $on ->
    [yes] Ping giliran: aktif
   *[no] Ping giliran: mati
}
settings-sound-meaning = Ping saat seorang anggota sudah semenit menunggu langkahmu. Di terminal, bunyi bel.
settings-text-board = { $on ->
    [yes] Papan teks: aktif
   *[no] Papan teks: mati
}
settings-text-board-meaning = Posisi dalam kalimat di setiap papan, untuk pembaca layar.
settings-challenges = { $on ->
    [yes] Tantangan: aktif
   *[no] Tantangan: mati
}
settings-challenges-meaning = Apakah anggota boleh menantangmu secara langsung.
settings-animate = { $on ->
    [yes] Animasi: aktif
    [no] Animasi: mati
   *[auto] Animasi: otomatis
}
settings-animate-meaning = Kalau otomatis, biji bergerak di pelajaran, solusi, dan { avalanche }. Kalau aktif, di semua permainan solomu.
data-exported = Ini yang kusimpan tentangmu. Waktu ditulis dalam detik Unix, dan langkah permainan berupa huruf lubang secara berurutan.
data-compressed = Ukurannya besar, jadi dimampatkan dengan gzip.
data-erased = Datamu sudah dihapus. Kalau main lagi, kamu mulai dari awal.
data-kept = Tidak ada yang dihapus.
erase-question = Hapus semua data Mancala-mu?
erase-what-goes = Nama, pengaturan, permainan, pelajaran, teka-teki, level, rekor, catatan beruntun, rating, dan gelarmu hilang selamanya, di semua server. Kamu menyerah di permainan yang berjalan, dan keluar dari turnamen.
erase-what-stays = Lawan tetap memiliki hasil mereka. Aku hanya menyimpan: keputusan admin menyembunyikan atau memblokirmu; catatan duel yang kamu coba selama tanggalnya masih terbuka; apakah kamu memegang peran juara; bahwa kamu keluar dari turnamen, sampai turnamen itu usai; dan, selama 30 hari, catatan bahwa kamu menghapus data, lawanmu di permainan ber-rating, serta poin yang berpindah.
stats-puzzles = Dicoba: { $tried } · Rekor benar beruntun: { $run }
stats-puzzle-rating = Rating: { $rating }
stats-duels = Dimainkan: { $played } · Dimenangi: { $won }
stats-stars = Bintang: { $stars }
stats-four-weeks = Empat pekan terakhir, sampai hari ini: 🟩 menang, 🟨 main.
stats-coach = Kekuatan: { $strength } dari 10
stats-titles = Turnamen yang dimenangi: { $titles }
settings-language = Bahasa: { $language }
settings-language-auto = Bahasa: otomatis
settings-language-meaning = Berlaku untuk yang hanya kamu lihat, dan permainan solomu. Ubah lewat `/mancala settings`.

## Admins

admin-cancelled = { $games ->
    [0] { $name } tidak punya permainan dengan anggota lain di sini untuk dibatalkan.
   *[other] Aku membatalkan { $games } permainan { $name }, tanpa hasil.
}
admin-left-own = Aku membiarkan { $games } permainan melawanmu: admin tidak bisa membatalkan permainannya sendiri.
admin-hidden = { $name } kini disembunyikan dari peringkat server ini, dan tetap bisa main.
admin-already-hidden = { $name } memang sudah disembunyikan dari peringkat server ini.
admin-unhidden = { $name } kembali muncul di peringkat server ini.
admin-not-hidden = { $name } tidak sedang disembunyikan.
setup-title = Mancala di server ini
setup-saved = Tersimpan.
setup-card-delayed = **Tersimpan.** Discord sedang sibuk atau bermasalah, jadi kiriman pertamaku di { $channel } akan kukirim secepatnya.
setup-cannot-post = **Aku tidak bisa mengirim di { $channel }, jadi channel hariannya tidak berubah.** Beri aku izin Lihat Channel dan Kirim Pesan di sana (di utas, Kirim Pesan di Utas), lalu coba lagi.
setup-zone = Zona waktu: `{ $zone }`, sekarang pukul { $time }. Hari berganti { $when }.
setup-no-summer-time = Selisih tetap tidak mengikuti waktu musim panas. Kalau jam di tempatmu bergeser, sebutkan nama kota.
setup-cut-short = Perubahan ini memendekkan tanggal { $date }. Yang menang di sini sehari sebelumnya boleh melewatkannya tanpa putus beruntun.
setup-daily-card = Kiriman harian: di { $channel }, pukul { $time } (`post-hour`). Berikutnya { $when }.
setup-daily-card-rests = Kiriman harian: di { $channel }. Dijeda sampai ada yang bermain duel lagi.
setup-daily-card-off = Kiriman harian: mati. Isinya duel hari itu dan klasemen yang mengikuti hasilnya.
setup-pick-channel = Pilih channel untuk kiriman harian
setup-post-channel-gone = Kiriman harian berhenti, karena channel-nya dihapus.
setup-post-no-access = Kiriman harian berhenti, karena aku tidak bisa lagi melihat { $channel }. Izinkan aku melihatnya, lalu atur `daily-channel` lagi.
setup-post-refused = Discord menolak kiriman harian terakhir di { $channel }. Aku perlu izin Lihat Channel dan Kirim Pesan di sana.
setup-card-gone = Kiriman harian terakhir di { $channel } dihapus, atau thread-nya diarsipkan, jadi aku berhenti memperbaruinya. Kiriman berikutnya datang seperti biasa, atau tekan **Kirim di sini** di `/mancala-admin setup`.
setup-limit-channels = Untuk membatasiku ke channel tertentu, buka Pengaturan Server › Integrasi.
check-all-granted = Aku punya semua izin yang kuperlukan di channel ini.
check-missing = Di channel ini aku belum punya izin **{ $permissions }**.
check-cure = Berikan ke peranku, atau lewat Edit Channel › Izin. Sementara itu permainan tetap jalan, tapi gambar, ping giliran, atau kiriman harian mungkin tidak.
permission-view-channel = Lihat Channel
permission-send-messages = Kirim Pesan
permission-send-in-threads = Kirim Pesan di Utas
permission-attach-files = Lampirkan File
admin-forfeited = Permainan turnamennya dinyatakan kalah WO.
admin-banned = { $name } kini diblokir dari tantangan, turnamen, dan peringkat server ini.
admin-already-banned = { $name } memang sudah diblokir di sini.
admin-unbanned = { $name } tidak lagi diblokir di sini.
admin-not-banned = { $name } tidak sedang diblokir.
admin-removed = { $name } dikeluarkan dari turnamen yang diikutinya di sini, dan boleh ikut yang berikutnya.
admin-not-entered = { $name } tidak ikut turnamen apa pun di sini.
admin-withdrew-too = Kamu bermain di turnamen yang sama, jadi kamu juga keluar.
admin-titles-passed = Gelarnya dalam 30 hari terakhir beralih ke pemain berikutnya yang pernah menang di sana.
admin-refunded = { $members ->
    [0] Tidak ada poin yang perlu dikembalikan. Pengembalian mencakup 30 hari, hanya sekali, dan tidak termasuk kamu.
   *[other] Aku mengembalikan poin rating { $members } anggota: totalnya { $points }.
}
setup-quiet = { $on ->
    [yes] Mode senyap: aktif. Permainan solo, peringkat, dan tayangan ulang bersifat pribadi.
   *[no] Mode senyap: mati. Atur `quiet` agar permainan solo, peringkat, dan tayangan ulang bersifat pribadi.
}
setup-role = Peran juara: { $role }. Diberikan kepada pemenang tiap turnamen.
setup-role-none = Peran juara: tidak ada. Atur `champion-role` untuk memberikannya kepada pemenang tiap turnamen.
setup-ping-role = Peran ping: { $role }. Siapa pun bisa mengambilnya lewat **Beri tahu aku**, beserta saluran yang dibukanya.
setup-ping-role-none = Peran ping: tidak ada. Atur `ping-role` agar anggota bisa meminta ping untuk kiriman harian dan turnamen.
setup-cannot-ping = **Discord tidak mengizinkanku menyebut peran itu.** Izinkan siapa pun menyebutnya, di Pengaturan Server › Peran.
setup-how-to-clear = Untuk mengembalikan pengaturan seperti semula, pilih di `clear`.
role-failed = **Aku gagal memindahkan peran juara.** Hasilnya tetap berlaku.
role-refused = **Aku tidak bisa memakai peran itu, jadi tidak ada yang diubah.**
role-gone = Perannya sudah dihapus. Pilih yang lain dengan `/mancala-admin setup`.
role-automatic = Peran itu milik semua orang, atau milik aplikasi. Buatlah yang baru.
role-powerful = Role itu memberi wewenang yang tidak dimiliki anggota lain, seperti memoderasi atau menyebut semua orang. Cabut izin itu, atau pilih role lain.
role-beyond-admin = Kamu sendiri tidak bisa memberikan peran itu: perlu izin Kelola Peran, dan peranmu harus di atasnya. Mintalah kepada admin yang bisa.
role-beyond-bot = Aku perlu izin Kelola Peran, dan peranku harus di atas peran itu. Admin bisa mengatur keduanya di Pengaturan Server › Peran.
role-member-gone = Sang juara sudah keluar dari server.
role-needs-two-factor = Server ini mewajibkan autentikasi dua faktor untuk mengelola role. Orang yang menjalankanku harus mengaktifkannya di akun Discord miliknya.
role-not-answered = Discord gagal atau menolak. Admin bisa mencoba lagi nanti, atau memindahkan perannya sendiri.
activity-title = Aktivitas Mancala di server ini
activity-counts = { $days ->
    [1] Sehari terakhir
    [7] Seminggu terakhir
   *[30] 30 hari terakhir
} · Pemain: { $players } · Permainan: { $games } · Duel: { $duels } · Teka-teki: { $puzzles }
activity-hidden = Disembunyikan: { $name }
activity-banned = Diblokir: { $name }
activity-given = { $when }, oleh { $admin }
activity-sanctions = Diblokir: { $banned } · Disembunyikan: { $hidden }
activity-no-sanctions = Tidak ada yang diblokir atau disembunyikan.
activity-pings-refused = Discord menolak ping giliranku di { $channels }. Aku perlu izin Lihat Channel dan Kirim Pesan di sana.
activity-boards-refused = Papan turnamen terakhir tidak bisa dikirim di { $channel }. Jalankan `/mancala-admin check` di sana.
activity-nothing-fails = Tidak ada kiriman yang gagal.
check-optional-threads = Opsional: dengan izin Buat Utas Publik, permainan turnamen kutaruh di sebuah utas.
check-optional-thread-messages = Opsional: dengan “Kirim Pesan di Utas”, aku bisa mengirim permainan turnamen di utasnya.
check-optional-roles = Opsional: dengan izin Kelola Peran, aku bisa memberi peran kepada juara turnamen.
setup-language = Bahasa: { $language }. Dipakai untuk papan bersama, ping, dan kiriman.
setup-language-auto = Bahasa: { $language }, sesuai setelan Discord untuk server ini. Atur `language` untuk memilih bahasa lain bagi papan bersama, ping, dan kiriman.

## Why one pit is better than another

reason-scores = { $you ->
    [yes] Bagimu, dengan permainan terbaik, { $best } berakhir { $high }; { $other } berakhir { $low }.
   *[no] Bagi { $name }, dengan permainan terbaik, { $best } berakhir { $high }; { $other } berakhir { $low }.
}
reason-scores-duel = Melawan balasan asli { $rival }, { $best } paling bagus berakhir { $high }; { $other } berakhir { $low }.
reason-earns = { $you ->
    [mover] { $captures ->
        [yes] Kamu bisa menyebar { $pits } dan meraih { $stones } biji, dengan menembak lubang { $at } milik { $rival }.
       *[no] Kamu bisa menyebar { $pits } dan meraih { $stones } biji dalam satu giliran.
    }
    [rival] { $captures ->
        [yes] { $name } bisa menyebar { $pits } dan meraih { $stones } biji, dengan menembak lubang { $at } milikmu.
       *[no] { $name } bisa menyebar { $pits } dan meraih { $stones } biji dalam satu giliran.
    }
   *[neither] { $captures ->
        [yes] { $name } bisa menyebar { $pits } dan meraih { $stones } biji, dengan menembak lubang { $at } milik { $rival }.
       *[no] { $name } bisa menyebar { $pits } dan meraih { $stones } biji dalam satu giliran.
    }
}
reason-allows = { $you ->
    [mover] { $captures ->
        [yes] Kalau kamu menyebar { $own }, { $rival } bisa menyebar { $pits } dan meraih { $stones } biji, dengan menembak lubang { $at } milikmu.
       *[no] Kalau kamu menyebar { $own }, { $rival } bisa menyebar { $pits } dan meraih { $stones } biji.
    }
    [rival] { $captures ->
        [yes] Kalau { $name } menyebar { $own }, kamu bisa menyebar { $pits } dan meraih { $stones } biji, dengan menembak lubang { $at } milik { $name }.
       *[no] Kalau { $name } menyebar { $own }, kamu bisa menyebar { $pits } dan meraih { $stones } biji.
    }
   *[neither] { $captures ->
        [yes] Kalau { $name } menyebar { $own }, { $rival } bisa menyebar { $pits } dan meraih { $stones } biji, dengan menembak lubang { $at } milik { $name }.
       *[no] Kalau { $name } menyebar { $own }, { $rival } bisa menyebar { $pits } dan meraih { $stones } biji.
    }
}
reason-sweep = { $you ->
    [mover] Kalau kamu menyebar { $own }, permainan bisa segera berakhir dengan sapuan, dan { $sweeper } meraih { $stones } biji.
    [sweeper] Kalau { $name } menyebar { $own }, permainan bisa segera berakhir dengan sapuan, dan kamu meraih { $stones } biji.
    [both] Kalau kamu menyebar { $own }, permainan bisa segera berakhir dengan sapuan, dan kamu meraih { $stones } biji.
   *[neither] Kalau { $name } menyebar { $own }, permainan bisa segera berakhir dengan sapuan, dan { $sweeper } meraih { $stones } biji.
}
reason-captures = { $you ->
    [yes] Kalau dimainkan sampai akhir, tembakan paling menentukan: kamu menembak { $more } biji setelah lubang { $first }, tapi { $fewer } setelah lubang { $second }.
   *[no] Kalau dimainkan sampai akhir, tembakan paling menentukan: { $name } menembak { $more } biji setelah lubang { $first }, tapi { $fewer } setelah lubang { $second }.
}
reason-sown = { $you ->
    [yes] Kalau dimainkan sampai akhir, mencapai lumbung paling menentukan: kamu menyebar { $more } biji ke sana setelah lubang { $first }, tapi { $fewer } setelah lubang { $second }.
   *[no] Kalau dimainkan sampai akhir, mencapai lumbung paling menentukan: { $name } menyebar { $more } biji ke sana setelah lubang { $first }, tapi { $fewer } setelah lubang { $second }.
}
reason-swept = { $you ->
    [yes] Kalau dimainkan sampai akhir, menyimpan biji untuk sapuan paling menentukan: kamu menyapu { $more } biji setelah lubang { $first }, tapi { $fewer } setelah lubang { $second }.
   *[no] Kalau dimainkan sampai akhir, menyimpan biji untuk sapuan paling menentukan: { $name } menyapu { $more } biji setelah lubang { $first }, tapi { $fewer } setelah lubang { $second }.
}
reason-free-turn = Lubang { $pit } berakhir di lumbung, dan itu memberi giliran bonus.
reason-best-captures = Lubang { $pit } berakhir di lubang kosong { $at }, dan menembak { $stones } biji.
reason-later-capture = { $you ->
    [yes] Dengan permainan terbaik setelah lubang { $first }, kamu nanti menembak { $stones } biji di lubang { $at }.
   *[no] Dengan permainan terbaik setelah lubang { $first }, { $name } nanti menembak { $stones } biji di lubang { $at }.
}
reason-gives = Lubang { $other } menyebar { $stones } biji lebih banyak ke baris seberang daripada lubang { $best }.

## Lessons

lesson-title = Pelajaran { $number } dari { $count } · { $title }
lesson-sign = ↻ memberi giliran bonus.
lesson-sowing = Menyebar
    .idea = Kamu Ungu ●: baris ungu dan lumbung besarnya milikmu, dan lumbung yang lebih penuh menang. Pilih lubang, lalu bijinya jatuh satu per satu ke lubang berikutnya, berlawanan arah jarum jam.
    .goal = Sebar lubang yang bijinya sampai ke lumbungmu.
    .passed = Biji di lumbungmu jadi milikmu selamanya. Sisanya terus berputar ke baris Biru.
    .failed = Bijinya habis sebelum sampai lumbungmu. Pilih lubang yang lebih dekat.
lesson-free-turn = Giliran bonus
    .idea = Kalau biji terakhirmu jatuh di lumbungmu, kamu jalan lagi. Untuk itu F perlu 1 biji, E perlu 2, dan seterusnya sampai 6 untuk A.
    .goal = Dapatkan giliran bonus.
    .passed = Biji terakhir jatuh di lumbungmu, jadi giliranmu lagi.
    .failed = Biji terakhir tidak jatuh di lumbungmu. Cari lubang yang jumlah bijinya sama dengan jaraknya ke lumbung.
lesson-chain = Rantai
    .idea = Satu giliran bonus bisa disusul yang lain. Urutannya penting, karena tiap sebaran menambah biji di lubang yang dilewati.
    .goal = Dapatkan tiga giliran bonus berturut-turut.
    .passed = Tiga biji masuk lumbung, dan masih giliranmu. Mulailah dari yang terdekat ke lumbung, maka yang lain tidak berubah.
    .failed = Tiga berturut-turut sudah tidak mungkin. Mulailah dari giliran bonus yang terdekat ke lumbungmu, supaya yang lain tidak rusak.
lesson-capture = Menembak
    .idea = Kalau biji terakhirmu jatuh di lubangmu yang kosong, biji itu dan semua biji di lubang seberangnya masuk lumbungmu.
    .goal = Tembak biji di lubang D milik Biru.
    .passed = Menembak adalah cara tercepat mengisi lumbung. Tapi lubang seberangnya harus berisi.
    .failed = Biji terakhir harus jatuh di lubang D-mu yang kosong. Hitung mundur dari sana: lubang mana yang isinya pas?
lesson-guard = Menjaga lubang
    .idea = Biru ◆ menyebar dari F ke A, dan bisa menembak juga. Dua biji di D-nya akan berakhir di B-nya yang kosong, di seberang 8 bijimu.
    .goal = Selamatkan 8 bijimu.
    .passed = Tidak ada lagi yang bisa diambil. Sebelum melangkah, perhatikan lubang yang seberangnya kosong.
    .failed = Biru mengambilnya. Keluarkan biji dari B lebih dulu.
lesson-lap = Satu putaran penuh
    .idea = Tumpukan besar berputar penuh, melewati lumbung Biru tanpa mengisinya. Setelah 13 biji, sebarannya kembali ke lubang yang baru dikosongkan.
    .goal = Tembak dengan satu putaran penuh.
    .passed = Tepat 13 biji selalu menembak, karena putarannya sendiri menjatuhkan biji di lubang seberang.
    .failed = Itu belum satu putaran. Cari lubang yang berisi 13 biji.
lesson-sweep = Menyapu
    .idea = Permainan berakhir begitu salah satu baris kosong, dan pihak satunya mengambil semua sisa di barisnya. Biji Biru tinggal satu.
    .goal = Menanglah dengan tidak memberi Biru biji lagi.
    .passed = Biru kehabisan, jadi kamu menyapu seluruh barismu. Menjelang akhir, tahan bijimu di sisimu.
    .failed = Kamu menyebar biji ke baris Biru, jadi permainan berlanjut. Pilih lubang yang semua bijinya tetap di sisimu.
lesson-avalanche = Longsor
    .idea = Jika biji terakhirmu jatuh di lubang berisi, di baris mana pun, angkat semuanya dan sebar terus. Tidak ada tembakan.
    .goal = Mulailah longsor yang berakhir di lumbungmu.
    .passed = Berakhir di lumbungmu, jadi kamu jalan lagi. Longsor dimenangi dengan giliran panjang.
    .failed = Itu berakhir di lubang kosong, jadi giliranmu selesai. Cari lubang yang biji terakhirnya jatuh di lubang berisi.
lesson-all-passed = { $duel ->
    [yes] **Aturannya cuma itu.** Duel Harianmu sudah menunggu.
   *[no] **Aturannya cuma itu.** Pelatih akan melawanmu dengan santai, dan memberi petunjuk.
}

## The coach

coach-signs = { $rules ->
    [avalanche] { lesson-sign }
   *[kalah] ↻ memberi giliran bonus, dan ✖ menembak.
}
coach-turned = Papannya diputar supaya kamu jadi Ungu: A dan F bertukar tempat.
coach-hint-coming = Aku sedang mencari petunjuk.
coach-hint = { $exact ->
    [yes] Yang terbaik adalah { $pits }.
   *[no] { $pits } tampak terbaik, tapi ini perkiraan.
}
coach-threw-away-win = { $pit } melepas peluang menang.
coach-stronger = { $best } lebih kuat.
coach-praise = Jeli sekali! { $pit } adalah lubang terbaik, dan sulit dilihat.
coach-next-strength = Lain kali aku main dengan kekuatan { $strength }.
coach-stays-after-help = Kamu sempat dibantu, jadi aku tetap di kekuatan { $strength }.

## Puzzles

puzzle-title = Teka-teki { $id }
puzzle-unrated = tanpa rating
puzzle-task = Ungu jalan dan menang.
puzzle-shared = { $name } membagikan teka-teki ini. Bisakah kamu memecahkannya?
puzzle-aim = Hanya satu lubang yang menang. Petunjuk dihitung gagal.
puzzle-go-on = Benar. Lanjutkan.
puzzle-hint = Sebar { $pit }.
puzzle-solved = **Terpecahkan!** Lumbungmu berisi { $stones }, lebih dari separuh.
puzzle-solved-mid-game = **Terpecahkan!** Di sini kamu meraih { $stones } biji lebih banyak dari Biru, dan menang dengan permainan terbaik.
puzzle-failed = { $pit } tidak menang.
puzzle-why-allows = Biru jadi bisa meraih { $stones } biji.
puzzle-why-earns = Lubang lain langsung meraih { $stones } biji.
puzzle-why-ends = Lubang lain membawa permainan ke akhirnya, dan meraih { $stones } biji bersama sapuan.
puzzle-why-captures = { $side ->
    [purple] Ada tembakan yang terlewat: sampai akhir, kamu menembak { $worse } biji, dibanding { $better } dengan lubang yang benar.
   *[navy] Bijimu jadi mudah ditembak: sampai akhir, Biru menembak { $worse } biji, dibanding { $better } dengan lubang yang benar.
}
puzzle-why-sown = { $side ->
    [purple] Lebih sedikit sebaranmu mencapai lumbungmu: sampai akhir, { $worse } biji masuk, dibanding { $better } dengan lubang yang benar.
   *[navy] Lebih banyak sebaran Biru mencapai lumbungnya: sampai akhir, { $worse } biji masuk, dibanding { $better } dengan lubang yang benar.
}
puzzle-why-swept = { $side ->
    [purple] Biji yang kamu simpan terlalu sedikit: di akhir, kamu menyapu { $worse } biji, dibanding { $better } dengan lubang yang benar.
   *[navy] Biru jadi bisa menyimpan biji: di akhir, Biru menyapu { $worse } biji, dibanding { $better } dengan lubang yang benar.
}
puzzle-best-play = Permainan terbaik berakhir { $score } bagimu, dan dimulai begini:
puzzle-solution = Ini jawabannya:
puzzle-idea-chain = Idenya rantai: giliran bonus dengan urutan yang tepat.
puzzle-idea-capture = Idenya menembak.
puzzle-idea-defence = Idenya bertahan: cegah dulu tembakan Biru.
puzzle-idea-endgame = Idenya babak akhir: hitung apa yang masih bisa dikumpulkan tiap pihak.
puzzle-rating = Rating teka-teki: { $rating } · Benar beruntun: { $run }

## Tournaments

tournament-name = { $format ->
    [arena] Arena Mancala
   *[knockout] Sistem gugur Mancala
}
tournament-rules = { $format ->
    [arena] Arena: ikut kapan saja, dan main sebanyak yang kamu mau. Menang 2 poin, seri 1.
   *[knockout] Sistem gugur: yang menang lanjut, sampai tersisa satu pemain.
}
tournament-terms = Permainannya ber-rating, dari awal seimbang, dan tanpa mengurungkan langkah.
tournament-weekly = Diadakan setiap minggu.
tournament-starts = Mulai { $date }, { $when }.
tournament-starts-and-lasts = Mulai { $date }, { $when }, selama { $minutes } menit.
tournament-check-in-later = Konfirmasi hadir dibuka { $minutes } menit sebelumnya, dengan ping.
tournament-check-in-count = Konfirmasi hadir dibuka. Siap: { $ready } dari { $entrants }
tournament-check-in = Mulai { $when }. { $format ->
    [arena] Tekan **Siap**, dan aku akan mencarikan lawan.
   *[knockout] Tekan **Siap**, atau turnamen dimulai tanpamu.
}
tournament-round = Sedang berlangsung: { $round }
tournament-final = Final telah dimulai! { $pairing }: { $board }
tournament-arena-running = Sedang berlangsung, dan permainan terakhir dimulai { $when }.
tournament-arena-closing = Waktunya habis, dan permainan terakhir sedang dimainkan.
tournament-knockout-running = Sedang berlangsung. Bagannya ada di **Klasemen**.
tournament-games-in = Permainannya ada di { $channel }.
tournament-no-entrants = Belum ada yang ikut.
tournament-entrants = Peserta ({ $count }): { $names }
tournament-counts = Peserta: { $entrants } · Sedang main: { $playing } · Selesai: { $finished }
tournament-champion = Juara: { $name }
tournament-second = Kedua: { $name }
tournament-third = Ketiga: { $name }
tournament-congratulations = Selamat, { $player }!
tournament-off-by = { $name } membatalkan turnamen ini.
tournament-off-by-admin = Admin membatalkan turnamen ini.
tournament-off-cannot-post = Turnamen ini dibatalkan, karena sepuluh menit aku tidak bisa mengirim papannya. `/mancala-admin check` menyebutkan izin yang kurang.
tournament-off-too-few = Turnamen ini dibatalkan, karena yang siap kurang dari dua.
tournament-off-nobody-scored = Turnamen ini tanpa juara, karena tidak ada yang mendapat poin.
tournament-off-winner-absent = Turnamen ini tanpa juara, karena pemenangnya tidak pernah datang ke papan.
tournament-off-nobody-left = Turnamen ini tanpa juara, karena tidak ada peserta yang tersisa.
tournament-announced = Turnamen diumumkan untuk { $date }, dan akan berjalan sendiri: { $link }
tournament-card-delayed = Turnamen sudah dibuat. Discord sedang sibuk atau bermasalah, jadi kartunya akan kukirim secepatnya.
tournament-cannot-post = **Aku tidak bisa mengirim di { $channel }, jadi tidak ada turnamen.** Beri aku izin Lihat Channel dan Kirim Pesan di sini (di utas, Kirim Pesan di Utas), lalu coba lagi.
tournament-entered = Kamu terdaftar! Mulai { $when }, dan aku akan mengirim ping beserta papanmu.
tournament-entered-early = Kamu terdaftar! Mulai { $when }. Aku mengirim ping { $minutes } menit sebelumnya, lalu kamu harus menekan **Siap**.
tournament-ready = Kamu siap. Aku akan mengirim ping beserta papanmu begitu ada lawan yang siap juga.
tournament-ready-lapses = Jika tidak ada dalam { $minutes } menit, tak perlu menunggu: aku mengirim satu ping saat ada lawan.
tournament-readiness-expired = Tidak ada lawan dalam { $minutes } menit, jadi kamu tidak lagi berstatus siap. Aku mengirim satu ping jika ada yang datang.
tournament-rival-waits = Ada lawan yang menunggu. Tekan **Main berikutnya** untuk bermain.
tournament-nobody-left = Jatah permainanmu dengan semua peserta sudah habis. Jika ada peserta baru, kamu bisa melawannya.
tournament-waiting = Kamu terdaftar, dan belum ada permainan untukmu saat ini. Bagannya ada di **Klasemen**.
tournament-knocked-out = Kamu sudah gugur. **Klasemen** menunjukkan kelanjutannya.
tournament-playing = Ada permainan yang harus kamu mainkan dulu. `/mancala board` membawanya kepadamu.
tournament-playing-at = Ada permainan yang harus kamu mainkan dulu: { $link }
tournament-left = Kamu sudah keluar. Kamu bisa ikut lagi sebelum dimulai.
tournament-left-arena = Kamu keluar, dan poinmu tetap. Tekan **Ikut** untuk kembali.
tournament-ask-to-leave = { $format ->
    [arena] **Keluar dari arena?** Permainanmu yang sedang berjalan dianggap kalah.
   *[knockout] **Keluar dari turnamen?** Kamu dianggap kalah, dan tidak bisa kembali.
}
tournament-ask-to-call-off = **Batalkan { $name }?** { $weekly ->
    [yes] Permainan yang berjalan dibatalkan, peserta diberi tahu, dan turnamen tidak diulang lagi.
   *[no] Permainan yang berjalan dibatalkan, dan peserta diberi tahu.
}
tournament-kept = Tidak ada yang diubah.
tournaments-open = Turnamen mendatang atau berjalan
tournaments-earlier = Turnamen sebelumnya
tournament-withdrew = Kamu keluar dari turnamen untuk seterusnya. Permainanmu yang masih berjalan dinyatakan kalah WO.
tournament-called-off = Turnamen dibatalkan, begitu juga permainannya yang masih berjalan.
standings-page = Halaman { $number } dari { $count }
standings-points = { $points } poin
standings-own = Kamu di peringkat { $place }.
standings-arena-key = Menang–kalah–seri. Kalau poinnya sama, yang lebih dulu mencapainya di atas.
standings-knockout-key = Angka dalam kurung adalah nomor unggulan.
standings-removed = Pemain yang dikeluarkan
bracket-round = { $places ->
    [2] Babak final
    [4] Semifinal
    [8] Perempat final
   *[other] Babak { $places } besar
}
bracket-won = { $winner } lolos melawan { $loser }
bracket-won-final = { $winner } menang atas { $loser }
bracket-walkover = { $winner } menang WO atas { $loser }
bracket-both-out = { $one } dan { $other } sama-sama gugur
bracket-waits = { $name } menunggu lawan

## Refusals

refusal-onlooker = Ini permainan orang lain, jadi tombolnya milik mereka. Kamu bisa mulai permainanmu sendiri.
refusal-not-your-turn = Belum giliranmu: sekarang giliran { $name }. Sambil menunggu, kamu bisa melawan komputer.
refusal-empty-pit = Lubang { $pit } kosong, jadi tidak ada yang bisa disebar. Pilih { $legal }.
refusal-game-over = Permainan itu sudah selesai, jadi tidak ada yang dimainkan. Mulai lagi dengan `/mancala play`.
refusal-game-gone = Permainan itu sudah tidak tersimpan. Mulai yang baru dengan `/mancala play`.
refusal-game-damaged = Catatan permainan itu rusak, jadi kusisihkan. Tolong beri tahu pengelolaku. `/mancala play` memulai yang baru.
refusal-elsewhere = Permainan itu melawan seseorang di server atau obrolan lain, jadi mainkan di sana.
refusal-elsewhere-at = Permainan itu melawan seseorang di server atau obrolan lain, jadi mainkan di sana: { $link }
refusal-nothing-to-undo = Belum ada langkah untuk diurungkan.
refusal-not-your-sowing = Kamu hanya bisa minta mengurungkan langkahmu sendiri, dan yang terakhir milik lawan.
refusal-undo-already-asked = Permintaan mengurungkan hanya sekali per langkah, dan untuk langkah ini sudah dipakai.
refusal-opponents-question = Pertanyaan itu untuk dijawab lawanmu.
refusal-claim-on-own-turn = Sekarang giliranmu, jadi tidak ada yang bisa diklaim. Hanya yang menunggu yang bisa.
refusal-claim-too-soon = Lawanmu masih punya waktu. Kalau dia tidak jalan, kamu bisa mengklaim { $when }.
refusal-clock-stopped = Jam dihentikan selama aku kesulitan menghubungi Discord. Tidak ada yang kehilangan waktu.
refusal-out-of-time = Waktumu sudah habis.
refusal-locked = { $level } masih terkunci. Kalahkan { $rivals } dalam permainan empat biji untuk membukanya: `/mancala play`
refusal-no-open-game = Kamu tidak punya permainan yang berjalan. Mulai dengan `/mancala play`.
refusal-no-finished-game = Kamu belum punya permainan selesai untuk diulas. Mainkan satu dengan `/mancala play`.
refusal-no-such-game = Tidak ada permainanmu dengan nama itu. Pilih salah satu saran, atau kosongkan saja.
refusal-challenges-need-server = Tantangan perlu dilihat seseorang. Buat di server, atau tambahkan aku ke akunmu dan buat di DM dengan teman.
refusal-leaderboards-need-server = Peringkat perlu server tempat aku jadi anggota.
refusal-admin-needs-server = Perintah admin perlu server tempat aku jadi anggota.
refusal-add-me = Admin bisa menambahkanku lewat { $link }
refusal-still-works-here = Di sini kamu tetap bisa memakai `/mancala play`, `/mancala daily`, dan `/mancala local`.
refusal-challenged-self = Kamu tidak bisa menantang diri sendiri. Untuk menjalankan kedua pihak di satu perangkat, pakai `/mancala local`.
refusal-challenged-bot = Bot tidak bisa menerima tantangan. Untuk melawan komputer, pakai `/mancala play`.
refusal-challenges-off = { $name } mematikan tantangan. Pakai `/mancala challenge` tanpa lawan, dan siapa saja boleh menerima.
refusal-too-many-challenges = Tantanganmu terlalu banyak untuk saat ini. Kamu bisa mengirim lagi { $when }.
refusal-challenge-accepted = Tantangan itu sudah diterima. Buat tantanganmu dengan `/mancala challenge`.
refusal-challenge-declined = Tantangan itu ditolak. Buat tantanganmu dengan `/mancala challenge`.
refusal-challenge-cancelled = Tantangan itu dibatalkan. Buat tantanganmu dengan `/mancala challenge`.
refusal-challenge-lapsed = Tantangan itu sudah berakhir. Buat tantanganmu dengan `/mancala challenge`.
refusal-own-challenge = Ini tantanganmu sendiri, jadi orang lain yang menjawab. Tekan **Batal** untuk menariknya.
refusal-not-your-challenge = Tantangan itu untuk orang lain. Buat tantanganmu dengan `/mancala challenge`.
refusal-only-challenger-cancels = Hanya penantang yang bisa membatalkannya. Untuk membuat sendiri, pakai `/mancala challenge`.
refusal-opponent-full = { $name } sudah punya { $limit } permainan dengan anggota. Coba lagi setelah ada yang selesai.
refusal-opponent-gone = Lawanmu sudah meninggalkan Mancala, jadi tidak bisa tanding ulang. Cari lawan lain dengan `/mancala challenge`.
refusal-rematch-began = Tanding ulang sudah dimulai.
refusal-rematch-began-at = Tanding ulang sudah dimulai: { $link }
refusal-not-your-offer = Hanya yang menawarkan tanding ulang yang bisa menariknya. Kamu bisa membiarkannya berakhir.
refusal-forced-private = Server ini hanya menampilkan jawabanku kepadamu, jadi tidak ada yang bisa melawanmu di sini. Coba lewat DM, atau minta admin mengizinkan “Use External Apps”.
refusal-still-playing = Permainan itu masih berjalan. Kamu bisa mengulasnya begitu selesai.
refusal-no-moves = Permainan itu selesai sebelum ada langkah, jadi tidak ada yang bisa ditampilkan.
refusal-duel-still-open = Duel tanggal itu masih bisa dimainkan. Ulasan dan tayangan ulangnya dibuka { $when }.
refusal-review-would-help = Kamu bisa mengulas permainan berdua setelah duel dan permainan ber-ratingmu selesai.
refusal-review-queue-full = Antrean ulasan penuh. Coba lagi dalam 20 detik: permainanmu tetap tersimpan.
refusal-unknown-address = Tidak ada apa pun di alamat itu, jadi tidak ada yang berubah.
refusal-line-too-long = Satu jalur paling banyak { $limit } langkah.
refusal-illegal-move = Langkah { $number } di jalur itu tidak bisa dimainkan.
refusal-unknown-start = Analisis harus dimulai dari papan biasa, awal seimbang atau terbukti, atau teka-teki yang pernah kamu coba.
refusal-not-a-position = Posisi terdiri dari 14 angka, lalu `purple` atau `navy` untuk sisi yang jalan.
refusal-row-empty = { $side ->
    [purple] Baris Ungu kosong, jadi permainan itu sudah selesai.
   *[navy] Baris Biru kosong, jadi permainan itu sudah selesai.
}
refusal-too-many-stones = Posisi itu berisi { $stones } biji, padahal papan memuat paling banyak 48.
refusal-bot-stats = Bot tidak punya rekor Mancala. Pilih anggota, atau kosongkan untuk melihat rekormu.
refusal-export-too-large = Datamu lebih dari { $megabytes } MB meski dimampatkan, melebihi batas Discord. Pengelolaku bisa mengekspornya untukmu.
refusal-not-admin = Itu perlu izin Kelola Server, jadi tidak ada yang diubah. Mintalah kepada admin.
refusal-unknown-zone = Aku tidak tahu zona waktu "{ $typed }", jadi tidak ada yang diubah. Maksudmu { $nearest }?
refusal-unknown-place = Aku tidak mengenal "{ $typed }", jadi tidak ada yang diubah. Coba negaramu, atau `UTC+2`.
refusal-not-organiser = Itu perlu izin Kelola Server atau Kelola Acara, jadi tidak ada yang diubah. Mintalah kepada admin.
refusal-post-hour = Isi `post-hour` dengan jam 1 sampai 23. Duel kemarin ditutup pukul 1.
refusal-same-role = `ping-role` dan `champion-role` harus berbeda, atau siapa pun bisa mengambil peran juara. Tidak ada yang diubah.
refusal-no-ping-role = Server ini tidak lagi punya peran ping. Admin bisa mengaturnya dengan `/mancala-admin setup`.
refusal-cancel-own-games = Admin tidak bisa membatalkan permainannya sendiri. Menyerahlah, atau minta admin lain.
refusal-unknown-button = Aku tidak mengenali tombol itu, jadi tidak ada yang berubah. `/mancala board` memunculkan permainan yang berjalan, dan sisanya ada di `/mancala menu`.
refusal-unknown-command = Aku tidak mengenali perintah itu atau salah satu opsinya. Muat ulang Discord untuk mendapat yang terbaru, atau coba `/mancala menu`.
refusal-flooding = Kamu terlalu cepat, jadi yang itu kulewati. Coba lagi dalam { $seconds } detik.
refusal-one-at-a-time = Aku masih mengerjakan permintaanmu sebelumnya, jadi yang itu kulewati. Coba lagi setelah hasilnya tiba.
refusal-busy = Aku sedang terlalu sibuk, jadi tidak ada yang dimainkan. Permainanmu aman: coba lagi beberapa detik lagi.
refusal-restarting = Aku sedang dimulai ulang, jadi tidak ada yang dimainkan. Permainanmu aman: coba lagi semenit lagi.
refusal-disk-full = Aku gagal menyimpannya, karena diskku penuh. Permainanmu tidak berubah. Tolong beri tahu pengelolaku, lalu coba lagi.
refusal-database-locked = Aku gagal menyimpannya, karena basis dataku terkunci. Permainanmu tidak berubah: coba lagi sebentar lagi.
refusal-database-broken = Aku gagal memakai basis dataku, jadi tidak ada yang berubah. Tolong beri tahu pengelolaku: penyebabnya ada di logku.
refusal-not-shown = Discord tidak mau menampilkan jawabanku di sini; bisa karena AutoMod atau izin yang kurang. Langkahmu tersimpan, dan `/mancala board` mengirim permainannya lagi.
refusal-bug = Ada yang salah di pihakku, dan sudah dicatat. Permainanmu aman: `/mancala board` menunjukkan posisinya.
refusal-history-needs-server = Permainan anggota lain hanya ditampilkan di server tempat permainan itu berlangsung.
refusal-tournaments-need-server = Turnamen perlu server tempat aku jadi anggota.
refusal-banned = Admin memblokirmu dari tantangan dan turnamen server ini. Kamu tetap bisa melawan komputer, atau minta blokirnya dicabut.
refusal-avalanche-needs-four = Longsor memakai 48 biji, karena posisi awalnya hanya terbukti untuk itu. Kosongkan `stones`.
refusal-avalanche-needs-fair = Dari posisi klasik, Longsor dimenangi pada giliran pertama, jadi level tidak memainkannya. Kosongkan `start`.
refusal-rival-banned = { $name } diblokir dari permainan antaranggota di sini. Cari lawan lain dengan `/mancala challenge`.
refusal-fair-needs-four = Awal seimbang perlu empat biji. Hilangkan salah satu dari kedua opsi itu.
refusal-sage-needs-classic = Empu tidak bisa dikalahkan dari awal seimbang. Hilangkan `start`, atau pilih level lain.
refusal-duel-already-shared = Kamu sudah membagikan duel ini di sini.
refusal-puzzle-already-shared = Kamu bisa membagikan satu teka-teki sehari, berikutnya { $when }.
refusal-unknown-puzzle = Teka-teki itu tidak ada. Nomornya dari 1 sampai { $last }.
refusal-id-and-idea = Isi `id` atau `idea`, jangan keduanya.
refusal-ban-self = Kamu tidak bisa memblokir diri sendiri. Pilih anggota lain.
refusal-lift-own = Kamu tidak bisa mencabut sanksimu sendiri. Mintalah kepada admin lain.
refusal-sanctioned-bot = Bot tidak pernah bermain di sini. Pilih seorang anggota.
refusal-reason-too-long = Alasan paling banyak { $most } karakter, jadi tidak ada yang diubah. Tulis yang lebih pendek.
refusal-no-tournament = Tidak ada turnamen di sini. Admin bisa mengadakannya dengan `/mancala-admin tournament`.
refusal-too-many-tournaments = Server ini sudah punya { $most } turnamen. Tunggu satu selesai, atau batalkan lewat `/mancala tournament`.
refusal-starts-and-at = Isi `starts` atau `at`, jangan keduanya.
refusal-time-unreadable = Aku tidak bisa membaca waktu itu.
refusal-time-day-or-month = Aku tidak bisa membedakan tanggal dan bulannya.
refusal-time-morning-or-evening = Jam itu bisa pagi atau malam, jadi tambahkan `am` atau `pm`.
refusal-time-no-time = Hari itu juga perlu jam.
refusal-time-which-zone = Beberapa zona waktu bernama sama, jadi sebutkan kota, atau selisih seperti `UTC-6`.
refusal-time-skipped = Waktu itu tidak ada, karena jam dimajukan saat itu.
refusal-time-repeated = Waktu itu terjadi dua kali, karena jam dimundurkan saat itu.
refusal-time-past = Waktu itu sudah lewat.
refusal-time-too-far = Itu lebih dari { $days } hari lagi.
refusal-time-example = Isi `at` seperti `sabtu 20:00` atau { $example }. Aku membacanya dalam { $zone }.
refusal-start-out-of-range = Isi `starts` dalam menit, dari 1 sampai { $most }, yaitu seminggu.
refusal-length-out-of-range = Isi `length` dalam menit, dari 1 sampai { $most }, yaitu seminggu.
refusal-knockout-has-no-length = Sistem gugur berlangsung sampai ada juara, jadi kosongkan `length`.
refusal-name-has-markup = Nama turnamen berupa teks biasa. Tulis lagi tanpa sebutan, tautan, atau format.
refusal-name-too-long = Nama turnamen paling banyak { $most } karakter. Tulis yang lebih pendek.
refusal-note-too-long = Catatan paling banyak { $most } karakter. Tulis yang lebih pendek.
refusal-tournament-over = Turnamen itu sudah selesai. `/mancala tournament` menampilkan yang terbaru.
refusal-too-late = { $format ->
    [arena] Waktu arena ini habis, jadi tidak ada permainan baru. Hasil akhirnya ada di **Klasemen**.
   *[knockout] Sistem gugur ini sudah dimulai, jadi tidak menerima peserta lagi. Kamu bisa mengikutinya di **Klasemen**.
}
refusal-tournament-full = Turnamen ini penuh, dengan { $most } peserta. Kamu bisa mengikutinya di **Klasemen**.
refusal-not-entered = Kamu tidak ikut turnamen ini. `/mancala tournament` menunjukkan cara ikutnya.
refusal-withdrawn = Kamu sudah keluar dari turnamen ini untuk seterusnya. Kamu bisa ikut yang berikutnya.
refusal-board-on-its-way = Papan permainan itu segera kukirim, beserta ping untukmu. Waktunya belum berjalan.

## Help

help-rules-title = Cara main Mancala (Kalaha)
help-rules =
    Ungu ● dan Biru ◆ masing-masing punya satu baris dan satu lumbung. Ungu jalan duluan dan menyebar dari A ke F; Biru dari F ke A. Lumbung yang lebih penuh menang.
    {""}**Sebar.** Pilih salah satu lubangmu. Bijinya jatuh satu per satu, berlawanan arah jarum jam, ke lubang berikutnya: termasuk lumbungmu, tapi bukan lumbung lawan.
    {""}**Giliran bonus.** Kalau biji terakhir jatuh di lumbungmu, kamu jalan lagi.
    {""}**Tembak.** Kalau jatuh di lubangmu yang kosong dan seberangnya berisi, biji itu dan semua biji di seberang masuk lumbungmu.
    {""}**Sapu.** Permainan berakhir begitu salah satu baris kosong. Pihak satunya mengambil sisa di barisnya.
    Nama lain: lumbung disebut juga rumah atau induk, dan biji disebut juga kecik atau batu. Tidak seperti congklak, sebaran berhenti di biji terakhir.
help-avalanche =
    {""}**Sebar** seperti biasa. Jika biji terakhirmu jatuh di lubang berisi, di baris mana pun, angkat semuanya dan lanjutkan dari sana. Seluruh longsor adalah satu langkah.
    {""}**Longsor berhenti** di lumbungmu, yang memberi giliran bonus, atau di lubang kosong, yang mengakhiri giliranmu. Tidak ada tembakan.
    {""}**Permainan berakhir** jika satu baris kosong setelah biji berhenti. Pihak lain menyimpan barisnya sendiri, dan lumbung yang lebih penuh menang.
    {""}**Posisi awal.** Papan biasa dimenangi pada giliran pertama, jadi permainan dimulai dari papan yang, dengan permainan sempurna, berakhir dengan selisih paling banyak dua biji.
help-controls-title = Kontrol
help-controls =
    Lubang di kedua baris diberi huruf A sampai F dari kiri, jadi yang berseberangan hurufnya sama. `C · 4` adalah lubang C, berisi 4 biji. Lubang yang sudah dipilih harus dimainkan.
    {""}**Urungkan** menarik langkah terakhirmu dan balasan komputer. Melawan anggota, dia ditanya dulu.
    {""}**Giliran tadi** menampilkan lagi sebaran terakhir, biji demi biji.
    {""}**Menu** membuka layar awal tanpa mengubah permainanmu.
    {""}**Menyerah** bertanya dulu, dan dihitung kalah.
    {""}**Klaim menang** mengakhiri permainan melawan anggota yang waktunya habis.
    Duel memberi ⭐ untuk menang, ⭐⭐ di separuh jalan ke skor maksimal, dan ⭐⭐⭐ untuk skor maksimal.
help-tips-title = Kiat
help-tips =
    {""}**Hitung sampai lumbung.** Sebagai Ungu, F perlu 1 biji untuk giliran bonus, E perlu 2, dan seterusnya sampai 6 untuk A.
    {""}**Rangkai giliran bonus.** Ambil dulu yang terdekat ke lumbungmu: yang lain tidak terganggu.
    {""}**Buka dengan C.** Itu memberi giliran bonus, dan F sesudahnya adalah pembukaan terkuat.
    {""}**Siapkan tembakan.** Kosongkan lubang yang seberangnya penuh, lalu jatuhkan biji terakhir di situ.
    {""}**Jaga lubang yang penuh.** Kalau seberangnya kosong, hitung apakah lawan bisa jatuh di sana. Kalau bisa, sebar lubangmu atau isi celahnya.
    {""}**Jangan memberi makan lawan.** Biji yang melewati lumbungmu jadi miliknya untuk dimainkan.
    {""}**Seimbangkan lubangmu.** Beberapa tumpukan kecil memberimu pilihan; satu tumpukan besar jadi sasaran.
    {""}**Lihat ke depan.** Sebelum menyebar, cari balasan terbaik lawan.
    {""}**Atur akhirnya.** Yang masih punya biji akan mengambilnya. Tahan bijimu di sisimu, dan melangkahlah kecil-kecil sampai lawan kehabisan.
help-faq-title = Pertanyaan
help-faq =
    {""}**Aku jatuh di lubangku yang kosong. Kenapa tidak menembak?** Lubang seberangnya juga kosong. Menembak perlu biji di sana; kalau tidak ada, bijimu tetap di tempat. Sebagian buku aturan berbeda.
    {""}**Bijiku sudah lebih dari 24. Kenapa masih lanjut?** Permainan berjalan sampai satu baris kosong, dan selisihmu dihitung untuk rekor.
    {""}**Barisku kosong duluan. Kenapa aku kalah?** Itu mengakhiri permainan, tapi lumbung yang lebih penuh yang menang.
    {""}**Apakah komputernya curang?** Tidak. Posisi yang sama di permainan yang sama selalu dibalas sama, bahkan setelah diurungkan.
    {""}**Bisakah Empu dikalahkan?** Bisa: jalan duluan bernilai 8 biji. Tapi tiap kesalahan pasti dihukum.
    {""}**Kapan duelnya berganti?** Tengah malam menurut zona waktu server, atau UTC di luar server. Duel yang sudah dibuka bisa diselesaikan sampai sejam kemudian.
    {""}**Apa artinya maksimal?** Biji terbanyak yang bisa dimenangi melawan Cerdik hari itu.
    {""}**Ke mana permainanku?** Tersimpan setelah tiap langkah. `/mancala board` memunculkannya lagi.
help-privacy-title = Privasi
help-contact = Untuk melaporkan masalah atau penyalahgunaan, hubungi pengelolaku: { $contact }
help-backups = **Cadangan.** Dibuat setiap hari, dan dibuang setelah tujuh hari. Penghapusan tidak menjangkaunya.
help-web-privacy = **Papan langsung.** Host melihat alamat jaringan siapa pun yang membukanya. Sebuah kuki membuat perambanmu tetap masuk selama 30 hari.
help-privacy =
    {""}**Yang disimpan.** ID dan nama Discord-mu; nama panggilanmu di tiap server tempatmu main; pengaturanmu; permainanmu, beserta langkah, waktu, bahasa, ulasan, dan letak tiap papan; pelajaran, teka-teki, dan kekuatan pelatihmu; rekor, hasil duel, catatan beruntun, rating, dan turnamenmu; server tempatmu pernah main; tantangan darimu dan untukmu; serta apakah admin menyembunyikan atau memblokirmu.
    {""}**Untuk apa.** Agar permainanmu tetap berjalan, dan untuk menampilkan rekor dan peringkat. Tidak ada yang dijual atau dibagikan. Aku tidak bisa membaca pesanmu.
    {""}**Siapa yang melihat.** Anggota melihat permainan publikmu, statistikmu, dan peringkatmu di server mereka. Nama panggilan hanya muncul di servernya, dan aku tidak pernah bilang di mana lagi kamu main.
    {""}**Berapa lama.** Sampai kamu menghapusnya. Tantangan dilupakan sehari setelah berakhir. Cadangan ada selama pengelola menyimpannya.
    {""}**Pilihanmu.** `/mancala data` mengekspor atau menghapus semuanya. Yang tersisa hanya: penyembunyian atau blokir dari admin; catatan tiap duel yang kamu coba, sampai tanggalnya ditutup di mana-mana; apakah kamu memegang peran juara; bahwa kamu keluar dari turnamen, sampai turnamen itu usai; dan, selama 30 hari, catatan bahwa kamu menghapus data, lawanmu di permainan ber-rating, serta poin yang berpindah.
    {""}**Di mana.** Dalam satu file di mesin pengelola, yang sebaiknya mengenkripsi disk itu.

## The terminal

terminal-hint = Ketik huruf lubang, kata dalam [kurung], atau: menu, learn, coach, puzzle, play, daily, local, review, history, stats, help, settings, quit.
terminal-goodbye = Semuanya tersimpan. Jalankan `mancala play` untuk melanjutkan.
terminal-new-save-file = Kemajuanmu disimpan di file baru, { $path }. Untuk memakai file dari folder lain, atur DATABASE_PATH.
terminal-saved-as = Disimpan sebagai { $path }
terminal-more = Tekan Enter untuk lanjutannya.
terminal-discord-only = { $command } (di Discord)
terminal-chart-tie = seri
terminal-after-sowing = Setelah { $pit } oleh { $name }:
terminal-chart-move = langkah { $number }
terminal-game-over = Permainan itu sudah selesai. Pilih sesuatu dalam [kurung], atau ketik menu.
terminal-question-waits = Ada pertanyaan yang menunggu, jadi tidak ada langkah yang dimainkan. Ketik salah satu jawabannya dalam [kurung].
terminal-ambiguous = Itu bisa berarti { $labels }. Ketik lebih lengkap.
terminal-disabled = { $label } tidak berguna di sini. Pilih yang lain.
terminal-by-letter = Lubang memakai huruf, bukan angka: ketik salah satu dari A sampai F.
terminal-unknown = "{ $typed }" bukan lubang A sampai F, dan bukan salah satu pilihan. { terminal-hint }
terminal-control-keys = Tombol panah dan sejenisnya tidak berfungsi di sini. Ketik huruf, lalu Enter.
terminal-line-too-long = Baris itu lebih dari { $limit } byte, jadi kulewati.
terminal-local-usage = Ketik `local`, lalu kalau mau `3` untuk tiga biji atau `fair` untuk awal seimbang. Tambahkan `avalanche` untuk bermain Longsor.
terminal-play-usage = Ketik `play`, lalu kalau mau nama level, dan `3` atau `fair`: `play cerdik 3`. Tambahkan `avalanche` untuk bermain Longsor.
terminal-puzzle-usage = Ketik `puzzle`, lalu kalau mau nomornya, atau `chain`, `capture`, `defence` atau `endgame`.
terminal-help-usage = Ketik help, lalu aturan, longsor, kontrol, kiat, pertanyaan, atau privasi.
terminal-settings-usage = Ketik settings, lalu sound, animate, text-board, atau challenges, lalu on atau off. `animate auto` juga bisa. Atau ketik settings language, lalu auto atau salah satu dari: { $languages }.
terminal-data-usage = Ketik data ekspor atau data hapus.
terminal-coach-usage = Ketik coach, lalu kalau mau kekuatan 1 sampai 10, komputer agar dia jalan duluan, atau seimbang untuk awal seimbang. Tambahkan `avalanche` untuk bermain Longsor.

## Slash commands

command-mancala = Main Mancala
command-mancala-menu = Buka layar awal
command-mancala-play = Lawan komputer dan buka levelnya
    .level = Siapa lawannya (bawaan: level terbukamu yang tertinggi, sampai Jagoan)
    .stones = Biji per lubang: 4, atau 3 untuk permainan singkat
    .private = Tampilkan papan hanya untukmu
    .start = klasik adalah papan biasa (bawaan); seimbang adalah posisi setara setelah beberapa langkah
    .rules = Kalah (bawaan) atau Longsor, permainan estafet
command-mancala-daily = Mainkan Duel Harian: satu kesempatan, permainan yang sama untuk semua
command-mancala-leaderboard = Tampilkan sepuluh besar server ini
    .view = Peringkat apa (bawaan: duel hari ini)
command-mancala-challenge = Tantang seorang anggota, atau siapa saja
    .opponent = Siapa yang ditantang (bawaan: siapa saja boleh menerima)
    .pace = langsung 10 menit per langkah (bawaan); santai sehari; kilat semenit
    .stones = Biji per lubang: 4 ber-rating, 3 permainan singkat
    .start = klasik adalah papan biasa (bawaan); seimbang adalah posisi setara setelah beberapa langkah
    .rules = Kalah (bawaan) atau Longsor, permainan estafet
command-mancala-local = Main berdua di satu perangkat
    .stones = Biji per lubang: 4, atau 3 untuk permainan singkat
    .start = klasik adalah papan biasa (bawaan); seimbang adalah posisi setara setelah beberapa langkah
    .rules = Kalah (bawaan) atau Longsor, permainan estafet
command-mancala-board = Kirim ulang permainan yang berjalan
    .game = Permainan yang mana, kalau ada beberapa
command-mancala-move = Sebar lubang lewat hurufnya
    .pit = Lubang yang disebar
    .game = Permainan yang mana, kalau ada beberapa
command-mancala-review = Lihat persis kerugian tiap langkah di permainan yang sudah selesai
    .game = Permainan yang mana (bawaan: yang terakhir)
command-mancala-stats = Lihat rekor, catatan beruntun, dan rating
    .member = Milik siapa (bawaan: milikmu)
command-mancala-help = Pelajari aturan, kontrol, dan beberapa kiat
    .topic = Apa yang dibaca (bawaan: aturan)
command-mancala-settings = Lihat atau ubah pengaturanmu
    .sound = Kirim ping saat anggota menunggu langkahmu
    .text-board = Tambahkan posisi dalam kalimat, untuk pembaca layar
    .challenges = Izinkan anggota menantangmu secara langsung
    .language = Bahasa untuk jawaban pribadi dan permainan solomu
    .animate = Tampilkan biji bergerak di permainan solomu
command-mancala-data = Ekspor atau hapus semua yang tersimpan tentangmu
    .action = ekspor mengirimimu file; hapus bertanya dulu
command-mancala-admin = Kelola Mancala di server ini
command-mancala-admin-setup = Lihat atau ubah pengaturan server ini
    .timezone = Di mana tengah malam mengganti Duel Harian, misalnya Jakarta, WIB, atau UTC+8
    .daily-channel = Tempat mengirim duel dan klasemennya tiap hari
    .language = Bahasa untuk papan bersama, ping, dan kiriman
    .quiet = Jadikan permainan solo, peringkat, dan tayangan ulang bersifat pribadi
    .champion-role = Peran untuk pemenang turnamen terakhir
    .clear = Pengaturan yang dikembalikan seperti semula
    .post-hour = Jam kiriman harian, 1 sampai 23 (bawaan: 1)
    .ping-role = Peran yang bisa diambil siapa pun, untuk ping kiriman harian dan turnamen
command-mancala-admin-check = Daftar izin yang belum kupunya di channel ini
command-mancala-admin-cancel = Akhiri permainan seorang anggota dengan anggota lain di sini, tanpa hasil
    .member = Permainan siapa yang diakhiri
command-mancala-admin-hide = Sembunyikan anggota dari peringkat server ini
    .member = Siapa yang disembunyikan
    .reason = Alasannya. Admin bisa membacanya, juga anggota itu lewat ekspor datanya (maksimal 100 karakter)
command-mancala-admin-unhide = Munculkan lagi anggota yang disembunyikan di peringkat
    .member = Siapa yang dimunculkan lagi
command-mancala-learn = Belajar main, dalam tujuh pelajaran singkat
command-mancala-coach = Berlatih melawan pelatih yang memberi petunjuk dan mengingatkan kesalahan
    .strength = Dari 1 sampai 10 (bawaan: mengikuti hasilmu)
    .first = Siapa yang jalan duluan (bawaan: kamu)
    .start = klasik adalah papan biasa (bawaan); seimbang adalah posisi setara setelah beberapa langkah
    .rules = Kalah (bawaan) atau Longsor, permainan estafet
command-mancala-puzzle = Pecahkan teka-teki: Ungu jalan dan menang
    .id = Nomor teka-teki (tanpa rating)
    .idea = Jenis teka-teki untuk dilatih (tanpa rating)
command-mancala-history = Daftar permainan yang selesai, dan ulas yang mana saja
    .member = Milik siapa (bawaan: milikmu)
command-mancala-tournament = Lihat turnamen server ini dan hasil sebelumnya
command-mancala-admin-tournament = Adakan turnamen di channel ini
    .format = arena berarti main sebanyak waktunya cukup; sistem gugur berarti yang menang lanjut
    .starts = Berapa menit dari sekarang (bawaan: 10)
    .length = Lama arena dalam menit, sampai seminggu (bawaan: 60)
    .pace = kilat semenit per langkah (bawaan); langsung 10 menit; santai sehari
    .name = Nama turnamennya
    .at = Waktu mulai, dalam zona waktu server, misalnya sabtu 20:00
    .repeat = Adakan lagi tiap minggu pada waktu yang sama
    .note = Sebaris teks untuk pengumuman, misalnya hadiah (maksimal 200 karakter)
command-mancala-admin-activity = Lihat seberapa ramai di sini, siapa yang diblokir, dan kiriman yang gagal
command-mancala-admin-ban = Blokir anggota dari tantangan, turnamen, dan peringkat di sini
    .member = Siapa yang diblokir
    .refund = Kembalikan poin rating yang hilang kepadanya dalam 30 hari terakhir
    .reason = Alasannya. Admin bisa membacanya, juga anggota itu lewat ekspor datanya (maksimal 100 karakter)
command-mancala-admin-unban = Cabut blokir seorang anggota
    .member = Siapa yang diizinkan kembali
command-mancala-admin-remove = Keluarkan anggota dari turnamen yang terbuka di server ini, tanpa blokir
    .member = Siapa yang dikeluarkan
context-challenge = Tantang main Mancala

## The choices of each option

choice-level =
    .seedling = Tunas (level 1)
    .smart = Cerdik (level 2)
    .mastermind = Jagoan (level 3)
    .sage = Empu (level 4)
choice-pace =
    .live = langsung
    .slow = santai
    .blitz = kilat
choice-view =
    .today = hari ini
    .yesterday = kemarin
    .streaks = beruntun
    .ladder = level
    .rating = rating
    .month = bulan ini
    .puzzles = teka-teki
    .last-month = bulan lalu
    .champions = juara
choice-repeat =
    .weekly = mingguan
choice-topic =
    .rules = aturan
    .controls = kontrol
    .tips = kiat
    .faq = pertanyaan
    .privacy = privasi
    .avalanche = longsor
choice-action =
    .export = ekspor
    .erase = hapus
choice-first =
    .me = aku
    .computer = komputer
choice-start =
    .classic = klasik
    .fair = seimbang
choice-rules =
    .kalah = Kalah
    .avalanche = Longsor
choice-idea =
    .chain = rantai
    .capture = tembak
    .defence = bertahan
    .endgame = akhir
choice-format =
    .arena = arena
    .knockout = sistem gugur
choice-language =
    .auto = otomatis

## The live board

web-link-is-yours = Tautan ini khusus untukmu: siapa pun yang membukanya bermain sebagai kamu selama { $days } hari. Berlaku sekali, dalam { $minutes } menit.
web-off = Pengelolaku mematikan papan langsung. Tombol di sini tetap berfungsi.
web-signed-out = Kamu sudah keluar dari papan langsung di semua tempat, dan tautanmu tidak berlaku lagi.
web-link-spent = Tautan ini sudah dipakai atau kedaluwarsa. Tekan **Buka papan** di Discord untuk tautan baru.
web-link-spent-locally = Buka alamat yang dicetak `mancala web` saat terakhir dijalankan. Permainanmu tersimpan.
web-too-many-pages = Terlalu banyak halaman terbuka, jadi yang ini menunggu. Tutup halamanmu yang lain, atau pakai tombol di Discord.
web-offline = Aku tidak bisa menghubungi bot, dan sedang mencoba lagi.
web-offline-locally = Sambungan terputus, dan aku mencoba lagi. Apakah `mancala web` masih berjalan?
web-only-watching = Di sini kamu hanya bisa menonton, karena aku tidak bisa memperbarui pesan permainan ini. Mainlah dengan tombolnya di Discord.
web-move-refused = Discord tidak mengizinkanku menampilkan langkah terakhir, jadi jam menunggu. Tekan tombol di papan di Discord untuk melanjutkan.
web-controls =
    {""}**Sebar** dengan mengetuk lubang di barismu, atau menekan hurufnya. Lubang yang berhadapan berhuruf sama.
    {""}**Lewati** sebaran dengan mengetuk papan, atau dengan Escape.
    {""}**Lihat kembali** dengan daftar langkah atau tombol panah.
    {""}**Urungkan** menarik langkah terakhirmu. Melawan anggota, dia ditanya dulu.
web-open-games = Permainan berjalan
web-lessons = Pelajaran
web-sound = Suara
web-close = Tutup
web-copy = Salin
web-copied = Tersalin
web-language = Bahasa
web-language-automatic = Otomatis
web-export = Ekspor dataku
web-erase = Hapus dataku
analysis-open-duel = Jalur ini melewati awal sebuah Duel Harian, jadi skornya disembunyikan. Skor dibuka { $when }.
analysis-while-playing = Skor disembunyikan selama kamu punya duel yang berjalan, atau permainan kilat atau langsung dengan anggota.
analysis-own-games = Permainanmu dari sini: { $tally }
analysis-not-the-duel = Di sini kedua pihak bermain sebaik mungkin, jadi skornya berbeda dari ulasan duel.
analysis-estimates = { $working ->
    [yes] Skor dengan ≈ adalah perkiraan, yang sedang kubuktikan.
   *[no] Skor dengan ≈ adalah perkiraan. Aku tidak sempat membuktikannya.
}
analysis-best = Yang terbaik adalah { $pits }, yang berakhir { $score }.
web-privacy-locally = Permainan dan pengaturanmu ada di satu berkas di komputer ini, dan tidak ada yang dikirim. Di **Pengaturan** kamu bisa mengekspor atau menghapusnya. Peramban ini menyimpan rahasia halaman dan dua sakelar.
web-erase-what-goes = Pengaturan, permainan, pelajaran, teka-teki, level, rekor, dan beruntunmu hilang selamanya.
web-not-signed-in = Peramban ini belum masuk, atau sudah keluar. Tekan **Buka papan** di Discord untuk mendapat tautan.
web-shared = Hasilmu sedang dikirim ke kanal asalmu.
web-tally = Menang–kalah–seri
web-winner = Pemenang
web-rival = Lawan
web-member = Anggota
web-puzzle-rating = Rating teka-teki
web-puzzles-tried = Teka-teki dicoba
web-titles = Turnamen dimenangi
web-highest = Level tertinggi dikalahkan
web-duels-won = Duel dimenangi
web-best-streak = Beruntun terbaik
web-streak = Beruntun
web-accuracy = Akurasi di permainan yang diulas, %
web-rating = Rating
web-profile = Profil
web-three-stones-meaning = Permainan lebih singkat, yang tidak membuka level.
web-fair-start-meaning = Permainan dimulai setelah beberapa langkah, di posisi yang seri kalau dimainkan sempurna.
web-fair-start = Seimbang
web-classic = Klasik
web-play-from-here = Main dari sini
web-analysis-meaning = Gerakkan kedua sisi dan lihat akhir tiap lubang
web-analysis = Analisis
web-analyse = Analisis
web-store = Lumbung
web-set-up-line = Atau tempel 14 angka, lalu purple atau navy
web-set-up = Atur posisi
web-show-values = Tampilkan skor
web-guess-right = Benar! Itu lubang terbaik.
web-guess-wrong = Lubang lain lebih baik. Yang terbaik berwarna emas.
web-stars = Bintang
web-grade-mistake = Kesalahan
web-grade-slip = Keliru
web-grade-best = Terbaik
web-call = Ada permainan yang menunggumu: { $game }
web-level = Level { $number }
web-match = Pertandingan
web-watching = Menonton
web-clock-waiting = Menunggu Discord
web-thinking = Berpikir…
web-to-move = Giliran
web-your-move = Giliranmu
web-back-to-game = Kembali ke permainan
web-result = Hasil
web-summary = Ringkasan
web-start = Awal
web-next = Berikutnya
web-previous = Sebelumnya
web-moves = Langkah
web-save = Simpan berkas
web-challenges = Tantangan
web-pings-meaning = Discord mengirim ping kalau anggota sudah menunggu langkahmu semenit.
web-pings = Ping giliran
web-animate-meaning = Kalau mati, posisinya langsung berubah.
web-animate = Biji bergerak
web-keys-meaning = Kalau mati, A sampai F hanya menyebar saat papan sedang difokuskan.
web-keys = Tombol huruf di mana saja
web-sound-meaning = Peramban ini memutar bunyi biji.
web-home = Beranda
