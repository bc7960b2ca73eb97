# Russian. Model-made, and not reviewed by a native speaker. The English file explains the variables.
# pit: лунка · store: калах · stone: камень · sow: сеять · capture: захват · free turn: ещё ход · sweep: сбор

## Words that go into sentences

side = { $side ->
    [purple] Фиолетовый
   *[navy] Синий
}
level = { $level ->
    [1] Росток
    [2] Умник
    [3] Стратег
   *[4] Мудрец
}
level-style = { $level ->
    [1] Росток ходит наугад.
    [2] Умник считает на один ход.
    [3] Стратег считает на восемь ходов.
   *[4] Мудрец играет безошибочно.
}
pace-live = быстрая, 10 минут на ход
pace-slow = долгая, день на ход
date = { $day } { $month ->
    [1] янв.
    [2] февр.
    [3] марта
    [4] апр.
    [5] мая
    [6] июня
    [7] июля
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
   *[12] дек.
} { $year }
time-left = { $hours ->
    [0] через { $minutes } мин
   *[other] через { $hours } ч { $minutes } мин
}
tally = побед: { $wins }, поражений: { $losses }, ничьих: { $ties }
place = { $place }-е
list-and = { $rest } и { $last }
list-or = { $rest } или { $last }
list-then = { $rest }, а затем { $last }
pairing = { $purple } — { $navy }
pairing-you = { $side ->
    [purple] ● **Ты** — { $rival }
   *[navy] { $rival } — ◆ **ты**
}
label-you = Ты
name-invisible = Кто-то
name-erased = Бывший игрок
name-with-side = { $name } ({ $side })
name-with-id = { $name } (…{ $digits })
best-score = Рекорд: { $stones }
streak = Серия: { $days }
best-streak = Лучшая серия: { $days }
ladder-title = Уровни
duel-name = Дуэль дня
placeholder = Секунду…
invite-if-absent = Если меня нет в списке участников, админ может добавить меня по ссылке { $link }
files-too-large = Discord не принял вложение: оно слишком большое.
files-forbidden = Discord не принял вложение. Админ может это исправить, дав мне здесь право «Прикреплять файлы».
files-delayed = Сейчас не удалось загрузить файл. Попробуйте ещё раз через минуту.
name-coach = Тренер
puzzles-name = Задачи
pace-blitz = блиц, минута на ход
month = { $month ->
    [1] январь
    [2] февраль
    [3] март
    [4] апрель
    [5] май
    [6] июнь
    [7] июль
    [8] август
    [9] сентябрь
    [10] октябрь
    [11] ноябрь
   *[12] декабрь
} { $year }
list-and-more = { $names } и ещё { $count }
language-name = Русский

## Buttons

button-accept = Принять
button-allow = Разрешить
button-back = Назад
button-best-line = Лучший путь
button-biggest-mistake = Главная ошибка
button-call-off = Отменить
button-cancel = Отмена
button-capture = Захват
button-challenge = Вызов
button-challenge-anyone = Вызов всем
button-chart = График
button-claim = Зачесть победу
button-coach = Тренер
button-controls = Кнопки
button-daily-duel = Дуэль дня
button-decline = Отклонить
button-earlier = Прошлые
button-faq = Вопросы
button-free-turn = Ещё ход
button-help = Справка
button-hint = Подсказка
button-history = История
button-join = Вступить
button-keep-data = Оставить данные
button-keep-playing = Играть дальше
button-last-turn = Прошлый ход
button-leaderboard = Лидеры
button-learn = Уроки
button-leave = Выйти
button-lessons = Все уроки
button-menu = Меню
button-more = Ещё
button-newer = ◀ Новее
button-next = Далее ▶
button-next-game = Ещё партия
button-next-lesson = Новый урок
button-next-level = Уровень выше
button-next-mistake = Ещё ошибка
button-next-puzzle = Ещё задача
button-no = Нет
button-notify = Уведомлять
button-older = Старее ▶
button-open-board = Открыть доску
button-play = Играть
button-play-again = Ещё раз
button-post-it-here = Публиковать здесь
button-practice = Тренировка
button-practice-again = Ещё раз
button-previous = ◀ Назад
button-privacy = Данные
button-puzzle = Задача
button-ready = Я здесь
button-refresh = Обновить
button-refuse = Отказать
button-rematch = Реванш
button-replay = Повтор
button-resign = Сдаться
button-resign-and-start = Сдаться и начать
button-resume = Продолжить
button-resume-game = Продолжить: { $game }
button-review = Разбор
button-review-duel = Разбор: { $date }
button-rules = Правила
button-sanctions = Баны и скрытые
button-settings = Настройки
button-share = Поделиться
button-sign-out = Выйти везде
button-solution = Решение
button-standings = Таблица
button-stats = Статистика
button-step-through = По ходам
button-stop-daily-card = Выключить итоги дня
button-sweep = Сбор
button-take-back = Вернуть ход
button-tips = Советы
button-try-again = Заново
button-try-it = Решить
button-two-players = Вдвоём
button-undo = Ход назад
button-undo-anyway = Всё же вернуть
button-use-language = Выбрать: { $language }
button-withdraw = Отозвать
button-yes-call-off = Да, отменить
button-yes-erase = Да, удалить
button-yes-leave = Да, выйти
button-yes-resign = Да, сдаюсь

## The board

heading-ladder = { $pairing } (уровень { $number })
heading-one-device = одно устройство
heading-three-stones = 3 камня
heading-fair-start = равный старт
heading-match = { $ties ->
    [0] Матч { $first }–{ $second }
   *[other] Матч { $first }–{ $second } (ничьих: { $ties })
}
duel-title = Дуэль дня · { $date }
practice-title = Тренировка · дуэль за { $date }
status-thinking = { $name } думает…
status-your-move = { $again ->
    [yes] Снова твой ход.
   *[no] Твой ход.
}
status-to-move = { $again ->
    [yes] Снова ходит { $name }.
   *[no] Ходит { $name }.
}
undo-warning = Победа с возвратом хода сохранит серию, но получит пометку и встанет ниже всех побед без возврата.
undo-asked = { $you ->
    [asker] Ты просишь вернуть ход { $pit }. Решает { $rival }.
    [rival] { $asker } просит вернуть ход { $pit }. Разрешишь?
   *[neither] { $asker } просит вернуть ход { $pit }. { $rival }, разрешишь?
}
undo-refused = { $you ->
    [yes] Ты не разрешаешь вернуть ход.
   *[no] { $rival } не разрешает вернуть ход.
}
undo-allowed = { $you ->
    [asker] { $rival } разрешает, и ты возвращаешь ход.
    [rival] Ты разрешаешь, и { $asker } возвращает ход.
   *[neither] { $rival } разрешает, и { $asker } возвращает ход.
}
resign-question = { $you ->
    [yes] Сдаёшься?
   *[no] { $name }, сдаёшься?
}
resign-cost-duel = Это поражение, и выиграть сегодняшнюю дуэль уже не получится.
resign-cost-practice = В истории появится поражение, больше оно ни на что не влияет.
resign-cost-coach = В истории появится поражение, а тренер в следующий раз может играть мягче.
resign-cost-local = Эту партию матча выиграет другая сторона.
resign-cost-loss = Это засчитается как поражение.
note-outdated = Кнопка устарела, поэтому ход не сделан. Вот позиция сейчас.
note-undone = Ход возвращён.
note-duel = В зачёт дня идёт только эта партия. Она закроется { $when }.
note-practice = Это лишь тренировка, она ни на что не влияет.
note-can-claim = { $you ->
    [yes] Если хода не будет, ты сможешь зачесть себе победу { $when }.
   *[no] Если хода не будет, { $name } сможет зачесть себе победу { $when }.
}
note-can-call-off = { $you ->
    [yes] Если хода не будет, ты сможешь отменить партию { $when }.
   *[no] Если хода не будет, { $name } сможет отменить партию { $when }.
}
note-time-is-up = { $begun ->
    [yes] Время на этот ход вышло, и победу можно зачесть.
   *[no] Время на этот первый ход вышло. Зачёт победы отменит партию.
}
note-no-pings = Чтобы напоминать здесь о ходе, мне нужны права «Просмотр канала» и «Отправлять сообщения» (в ветке — «Отправлять сообщения в ветках»).
note-sage-thinking = Твой ход сохранён. Если за 10 секунд ответа не будет, нажми любую лунку.
note-how-to-play = { $rules ->
    [avalanche] { avalanche-in-short }
   *[kalah] **Как играть:** выбери лунку, и её камни по одному лягут против часовой стрелки. Закончишь в своём калахе — ходишь ещё раз, в своей пустой лунке — захватишь камни напротив. Побеждает тот, чей калах полнее.
}
note-capture = В этом захвате камней { $stones }: последний посеянный и ещё { $facing } напротив.
board-moved = Эта доска переехала в новое сообщение.
board-moved-to = Эта доска переехала в новое сообщение: { $link }
board-bring-back = Не видно доски? `/mancala board` покажет её.
board-stays-in-tournament = Доска турнира остаётся там, где идёт турнир: { $link }
board-stays-until-your-turn = Перенести доску в другой канал может только тот, чей сейчас ход. Она здесь: { $link }
board-stays-after-move = Ход сделан. Доска остаётся там, где её видит соперник: { $link }
board-move-refused = Ход сделан, но Discord не дал мне его показать, поэтому часы ждут. Нажми кнопку на доске, чтобы показать ход, или используй `/mancala board`: { $link }
heading-coach = { $pairing } (сила { $strength })
status-waiting = { $name } ждёт.
note-held = Такая же позиция есть в твоей зачётной партии, поэтому здесь я не отвечаю и не советую. Верни ход или приходи, когда та партия закончится.
note-casual = Эта партия без рейтинга и напоминаний, потому что меня нет среди здешних участников.
note-paired = { $purple } и { $navy }, вот ваша турнирная партия.
note-clock-starts = Часы запускаются с этим сообщением. На первый ход у каждой стороны не меньше { $minutes } мин.
note-time-runs-out = { $you ->
    [yes] Если хода не будет, ты просрочишь время { $when }.
   *[no] Если хода не будет, { $name } просрочит время { $when }.
}
note-both-lose = Иначе оба проиграют { $when }.
status-must-claim = { $you ->
    [absent] Твоё время вышло. { $name } может зачесть себе победу.
    [claimer] { $absent }: время вышло. Зачти себе победу.
   *[neither] { $absent }: время вышло. { $name }, зачти себе победу.
}

## Sowings

turn-sowed = { $you ->
    [yes] Ты сеешь { $sowings }.
   *[no] { $name } сеет { $sowings }.
}
avalanche = Лавина
turn-summed-up = { $you ->
    [yes] Ты сеешь за один ход { $pits } и забираешь { $stones }.
   *[no] { $name } сеет за один ход { $pits } и забирает { $stones }.
}
sowing-relay = { $sowing }, подъёмов: { $lifts }
turn-swept = { $you ->
    [yes] Другой ряд пуст, поэтому ты собираешь { $stones ->
        [one] { $stones } камень
        [few] { $stones } камня
       *[many] { $stones } камней
    } из { $pits }.
   *[no] Другой ряд пуст, поэтому { $name } собирает { $stones ->
        [one] { $stones } камень
        [few] { $stones } камня
       *[many] { $stones } камней
    } из { $pits }.
}
sowings-in-a-row = { $before }; затем { $next }
sowing = { $first ->
    [yes] { $stones ->
        [one] { $pit } ({ $stones } камень)
        [few] { $pit } ({ $stones } камня)
       *[many] { $pit } ({ $stones } камней)
    }
   *[no] { $pit } ({ $stones })
}
sowing-free-turn = { $sowing }, ещё ход
sowing-capture = { $you ->
    [yes] { $sowing } и захватываешь { $captured } в { $at }
   *[no] { $sowing } и захватывает { $captured } в { $at }
}
text-board-row = { $side ->
    [purple] Лунки Фиолетового, посев от A к F:
   *[navy] Лунки Синего, посев от F к A:
}
text-board-pit = В { $pit } — { $stones }, напротив — { $facing }.
text-board-store = { $side ->
    [purple] В калахе Фиолетового — { $stones }.
   *[navy] В калахе Синего — { $stones }.
}

## Alt text

alt-side = { $side ->
    [purple] Лунки Фиолетового от A до F: { $pits }. Калах Фиолетового: { $store }.
   *[navy] Лунки Синего от A до F: { $pits }. Калах Синего: { $store }.
}
alt-to-move = { $side ->
    [purple] Ходит Фиолетовый.
   *[navy] Ходит Синий.
}
alt-game-over = Партия окончена.
alt-with-rules = { $rules ->
    [avalanche] { $position } Лавина.
   *[kalah] { $position }
}
alt-advice = Сыграно { $played }. Лучше всего: { $best }.
alt-chart = График партии. { $summary } Перевес игрока { $name } при идеальной игре, в начале и после каждого хода: { $leads }.
alt-replay = Анимация всей партии. Лунки, из которых сеяли Фиолетовый ● и Синий ◆: { $turns }.
alt-free-turn = Доска до и после посева, который даёт ещё ход.
alt-capture = Доска до и после захвата.
alt-sweep = Доска до и после сбора.

## Words in pictures

picture-purple = ФИОЛЕТОВЫЙ
picture-navy = СИНИЙ
picture-to-move = { $you ->
    [yes] ТВОЙ ХОД
   *[no] ХОДИТ { $name }
}
picture-free-turn = { $you ->
    [yes] У ТЕБЯ ЕЩЁ ХОД
   *[no] { $name } ХОДИТ ЕЩЁ РАЗ
}
picture-sows = { $you ->
    [yes] ТЫ СЕЕШЬ { $pit }
   *[no] { $name } СЕЕТ { $pit }
}
picture-captures = { $you ->
    [yes] ТЫ ЗАХВАТЫВАЕШЬ { $stones }
   *[no] { $name } ЗАХВАТЫВАЕТ { $stones }
}
picture-sweeps = { $you ->
    [yes] ТЫ СОБИРАЕШЬ { $stones }
   *[no] { $name } СОБИРАЕТ { $stones }
}
picture-sowed = { $you ->
    [yes] ТЫ: { $pits }
   *[no] { $name }: { $pits }
}
picture-swept = СБОР { $stones }
picture-played = СЫГРАНО
picture-best = ЛУЧШЕ
picture-wins = { $you ->
    [yes] ТВОЯ ПОБЕДА { $score }
   *[no] { $name } ПОБЕЖДАЕТ { $score }
}
picture-wins-by-resignation = ПАРТИЯ СДАНА, ПОБЕЖДАЕТ { $name }
picture-wins-on-time = { $name } ПОБЕЖДАЕТ ПО ВРЕМЕНИ
picture-wins-by-store = { $name } ПОБЕЖДАЕТ ПО КАМНЯМ
picture-tie = НИЧЬЯ, { $stones }–{ $stones }
picture-tie-by-store = НИЧЬЯ ПО КАМНЯМ В КАЛАХЕ
picture-no-result = ЗАКРЫТА БЕЗ РЕЗУЛЬТАТА
picture-best-moves = ЛУЧШИХ ХОДОВ: { $best } ИЗ { $made }
picture-level-axis = НИЧЬЯ
picture-move-axis = ХОД
picture-biggest-mistake = ГЛАВНАЯ ОШИБКА
picture-you = ТЫ
picture-coach = ТРЕНЕР
picture-level = { $level ->
    [1] РОСТОК
    [2] УМНИК
    [3] СТРАТЕГ
   *[4] МУДРЕЦ
}
picture-captured = ЗАХВАТ { $stones }
picture-best-is = ЛУЧШЕ { $pit }
picture-hint = ПОДСКАЗКА
picture-wins-by-forfeit = { $name }: ТЕХНИЧЕСКАЯ ПОБЕДА

## Results

result-won = { $you ->
    [yes] Ты побеждаешь { $own }–{ $rival }!
   *[no] { $winner } побеждает { $own }–{ $rival }!
}
result-tied = Ничья, { $stones }–{ $stones }.
result-resigned = { $you ->
    [loser] Ты сдаёшься. { $winner } побеждает.
    [winner] { $loser } сдаётся. Ты побеждаешь.
   *[neither] { $loser } сдаётся. { $winner } побеждает.
}
result-timed-out = { $you ->
    [loser] Твоё время вышло. { $winner } побеждает.
    [winner] { $loser } не успевает сделать ход. Ты побеждаешь.
   *[neither] { $loser } не успевает сделать ход. { $winner } побеждает.
}
result-won-by-store = { $you ->
    [yes] Твоё время вышло, но в калахе уже больше половины камней: { $stones }. Ты побеждаешь.
   *[no] { $name } не успевает сделать ход, но в калахе уже больше половины камней: { $stones }. { $name } побеждает.
}
result-tied-by-store = { $you ->
    [yes] Твоё время вышло, но в калахе уже ровно половина камней: { $stones }. Ничья.
   *[no] { $name } не успевает сделать ход, но в калахе уже ровно половина камней: { $stones }. Ничья.
}
result-deadline = Срок вышел, а это засчитывается как сдача.
result-abandoned = Партия закрыта без результата: семь дней не было ни хода.
result-cancelled = Эта партия отменена, без результата.
result-not-shown = Показать последний ход не удалось, поэтому партия отменена без результата.
ladder-unlocked = Открыт новый соперник: { $level } (уровень { $number }).
ladder-three-stones = У партий с тремя камнями свои рекорды, и уровни они не открывают.
ladder-top = { $level } повержен. Побеждать больше некого.
ladder-tied = Почти! Для следующего уровня нужна победа.
versus-rated = Рейтинг: { $purple }, { $navy }.
rematch-offered = { $you ->
    [asker] Ты предлагаешь реванш. Решает { $rival }.
    [rival] { $asker } хочет реванш. Нажми **Реванш**, чтобы поменяться цветами и сыграть.
   *[neither] { $asker } хочет реванш. { $rival }, нажми **Реванш**, чтобы поменяться цветами и сыграть.
}
rematch-lapses = Предложение истечёт { $when }.
rematch-began = Реванш начался.
result-forfeited = { $you ->
    [loser] Ты получаешь техническое поражение. { $winner } побеждает.
    [winner] { $loser } получает техническое поражение. Ты побеждаешь.
   *[neither] { $loser } получает техническое поражение. { $winner } побеждает.
}
result-knockout-tie = Первая ничья переигрывается со сменой цветов. После второй дальше проходит тот, чей номер в сетке выше.
result-both-absent = Никто не пришёл, поэтому проиграли оба.
result-goes-on = { $you ->
    [yes] Ты проходишь в следующий круг.
   *[no] { $name } проходит в следующий круг.
}
result-wins-final = { $you ->
    [yes] Ты побеждаешь в финале.
   *[no] { $name } побеждает в финале.
}
not-rated-setup = { $rules ->
    [avalanche] Без рейтинга: в Лавине его нет.
   *[kalah] Без рейтинга: он только в партиях с четырьмя камнями.
}
not-rated-short = Без рейтинга: нужно по { $turns } хода с каждой стороны.
not-rated-today = Без рейтинга: дневной лимит рейтинговых партий для пары — { $games }.
result-arena-next = Захочешь сыграть снова — нажми **Ещё партия**.

## The Daily Duel

duel-best-possible = Максимум камней: { $stones }
duel-score-won = Победа. Камней: { $stones } из { $best } возможных.
duel-score-won-with-undo = Победа с возвратом хода. Камней: { $stones } из { $best } возможных.
duel-score-tied = Ничья. Камней: { $stones } из { $best } возможных.
duel-score-lost = Поражение. Камней: { $stones } из { $best } возможных.
duel-score-resigned = Партия не доиграна. Камней: { $stones } из { $best } возможных.
duel-streak-ended = Твоя серия остановилась на { $days }. Победа завтра начнёт новую.
duel-streak-milestone = Ты побеждаешь { $days } дней подряд!
duel-streak-best = Это твой новый рекорд!
duel-marks-key = Каждый значок — твой ход: { $kept } сохранил лучший счёт, { $slip } потерял до трёх камней, { $mistake } — больше.
duel-costliest = { $stones ->
    [one] Твой самый дорогой ход потерял { $stones } камень.
    [few] Твой самый дорогой ход потерял { $stones } камня.
   *[many] Твой самый дорогой ход потерял { $stones } камней.
}
duel-lost = { $duels ->
    [one] Не в этот раз, зато на этой неделе у тебя уже { $duels } дуэль.
    [few] Не в этот раз, зато на этой неделе у тебя уже { $duels } дуэли.
   *[many] Не в этот раз, зато на этой неделе у тебя уже { $duels } дуэлей.
}
duel-review-opens = Твой разбор откроется { $when }.
duel-offer-card = Как администратор ты можешь включить ежедневную публикацию дуэли и её таблицы в этом канале.
duel-next-opens = Следующая дуэль откроется { $when }.
duel-next-ready = Новая дуэль уже ждёт: `/mancala daily`
daily-card-players = { $players ->
    [one] Сыграл { $players } участник.
    [few] Сыграли { $players } участника.
   *[many] Сыграли { $players } участников.
}
daily-card-invitation = У всех одна попытка в одной и той же партии.
daily-card-yesterday = Вчера
daily-card-today = Сегодня
daily-card-server-streak = { $days ->
    [one] Победная серия сервера длится { $days } день.
    [few] Победная серия сервера длится { $days } дня.
   *[many] Победная серия сервера длится { $days } дней.
}
daily-card-streak = Самая длинная серия: { $name } · { $streak }
daily-card-streak-shared = Ещё игроков с такой же серией: { $players }
notify-on = Я буду звать тебя к итогам дня и новым турнирам. Чтобы отказаться, нажми **Уведомлять** ещё раз.
notify-off = Я больше не буду звать тебя к итогам дня и новым турнирам.
notify-delayed = Discord занят или сбоит, поэтому я изменю твою роль, как только смогу.
notify-failed = **Не получилось изменить твою роль.** Покажи это админу:
duel-rank = Пока у тебя здесь { $place } место из { $players }.
daily-card-month = Тройка лучших за { $month }

## Challenges

challenge-to-member = { $opponent }, { $challenger } вызывает тебя на партию в манкалу!
challenge-to-anyone = { $challenger } вызывает всех на партию в манкалу! Играет тот, кто примет вызов первым.
challenge-setup = { $rules ->
    [avalanche] Лавина, без рейтинга
   *[kalah] { $stones ->
        [3] 3 камня, без рейтинга
       *[4] { $casual ->
            [yes] 4 камня
           *[no] 4 камня, на рейтинг
        }
    }
}
challenge-lapses = истечёт { $when }
challenge-accepted = Вызов игрока { $challenger } принят. Партия идёт в новом сообщении.
challenge-declined = { $opponent } отклоняет вызов игрока { $challenger }.
challenge-cancelled = { $challenger } отменяет этот вызов.
challenge-lapsed = Вызов игрока { $challenger } истёк. Брось новый: `/mancala challenge`.
turn-ping = { $player }, твой ход, тебя ждёт { $rival }: { $board }
claim-ping = { $player }, у соперника ({ $rival }) вышло время. Зачти себе победу, иначе проиграете оба: { $board }
challenge-fair-start = равный старт
end-ping = { $players }, партия окончена. { $result } { $board }
rematch-ping = { $player }, { $rival } хочет реванш: { $board }

## The menu, and lists of games

menu-title = Манкала
menu-pitch = Сей камни по кругу и собери в калах больше, чем соперник.
avalanche-in-short = Если последний камень упал в любую непустую лунку, ты берёшь из неё всё и сеешь дальше, пока не закончишь в пустой лунке или своём калахе. Захватов нет.
avalanche-terms = Каждая партия начинается с доказанно близкой позиции. Доступны уровни, открытые в обычной игре, а рейтинга нет.
menu-locked = { $level } откроется, когда { $below } тебе проиграет.
menu-duel-under-way = Сегодняшняя дуэль у тебя ещё не доиграна.
menu-duel-waiting = Сегодня у тебя одна попытка против Умника. День закончится { $when }.
menu-duel-used = На сегодня всё. Следующая дуэль откроется { $when }.
menu-resume = Открытых партий (кнопка **Ещё**): { $games }
menu-open-games = { $games ->
    [one] У тебя { $games } открытая партия:
    [few] У тебя { $games } открытые партии:
   *[many] У тебя { $games } открытых партий:
}
game-against = соперник: { $rival }
game-duel = Дуэль дня, { $date }
game-practice = Тренировка, { $date }
game-local = вдвоём
game-won = победа
game-won-by = { $side ->
    [purple] победил Фиолетовый
   *[navy] победил Синий
}
game-lost = поражение
game-tied = ничья
game-no-result = без результата
which-game = У тебя открыто несколько партий, поэтому ход не сделан. Выбери одну здесь или укажи её в параметре `game`.
no-room-ladder = У тебя уже открыта партия, в которой соперник — { $rival }, а ходов сделано: { $moves }. Сдача засчитается как поражение.
no-room-duel = Твоя дуэль за { $date } ещё открыта и закроется { $when }. Сначала доиграй её: сдача прервёт серию.
no-room-versus = Открытых партий с участниками у тебя уже { $limit }, а больше нельзя. Дольше всех стоит та, где соперник — { $rival }, а ходов сделано: { $moves }. Сдача засчитается как поражение.
no-room-local = У тебя уже открыта партия вдвоём, в ней ходов сделано: { $moves }.
menu-newcomer = **Впервые играешь в манкалу?** Нажми **Уроки**: их семь, и на все уйдёт меньше пяти минут.
menu-after-lessons = **Правила ты знаешь.** Нажми **Тренер** и сыграй первую партию с подсказками.
menu-challenge = С кем хочешь сыграть?
menu-pick-member = Выбери участника
game-your-turn = твой ход
game-their-turn = ход соперника
history-title = { $you ->
    [yes] Твои партии
   *[no] Партии игрока { $name }
}
history-between = Твой счёт здесь против игрока { $name } — { $tally }
history-empty = Законченных партий пока нет.
history-how = Нажми на номер, чтобы разобрать партию.
history-public-only = Это публичные партии на этом сервере. Нажми на номер, чтобы разобрать одну из них.

## Leaderboards

leaderboard-today = Сегодняшняя дуэль · { $date }
leaderboard-yesterday = Вчерашняя дуэль · { $date }
leaderboard-streaks = Серии в Дуэли дня
leaderboard-rating = Рейтинг
leaderboard-today-empty = Здесь её ещё никто не доиграл. Открой счёт!
leaderboard-yesterday-empty = Здесь её никто не играл. Зато сегодняшняя ждёт!
leaderboard-streaks-empty = Сейчас здесь ни у кого нет серии. Выиграй сегодняшнюю дуэль и начни свою!
leaderboard-ladder-empty = Здесь ещё никто не обыграл компьютер. Росток ждёт!
leaderboard-rating-empty = Рейтинговых партий здесь ещё не было. Брось кому-нибудь вызов!
leaderboard-own-rank = { $you ->
    [yes] Ты занимаешь { $place } место из { $players }
   *[no] { $name } занимает { $place } место из { $players }
}
leaderboard-not-on-it = { $you ->
    [yes] { $players ->
        [one] { $players } игрок.
        [few] { $players } игрока.
       *[many] { $players } игроков.
    } Тебя в этой таблице нет.
   *[no] { $players ->
        [one] { $players } игрок.
        [few] { $players } игрока.
       *[many] { $players } игроков.
    } Игрока { $name } в этой таблице нет.
}
leaderboard-next-duel = Следующая дуэль { $when }
leaderboard-other-views = Показать другую таблицу
leaderboard-ladder-key = По высшему пройденному уровню, затем по рекорду на нём, затем по победам.
leaderboard-rating-key = Победы–поражения–ничьи. Знак ? значит, что рейтинг ещё не устоялся.
feat-won = победа, { $stones }
feat-won-with-undo = победа, { $stones } (с возвратом)
feat-tied = ничья, { $stones }
feat-lost = поражение, { $stones }
feat-resigned = партия сдана, { $stones }
feat-streak = { $days ->
    [one] { $days } день (рекорд { $best })
    [few] { $days } дня (рекорд { $best })
   *[many] { $days } дней (рекорд { $best })
}
feat-ladder = { $level } ×{ $wins }, рекорд { $best }
leaderboard-puzzles-empty = Здесь пока ни у кого нет рейтинга в задачах. Для него нужно пять задач!
leaderboard-puzzles-key = Знак ? значит, что рейтинг ещё не устоялся.
feat-puzzles = { $rating } (лучшая серия { $run })
leaderboard-month = Дуэли дня за { $month }
leaderboard-month-empty = В этом месяце здесь ещё никто не доиграл дуэль. Открой счёт!
leaderboard-month-key = Это сумма камней за все дуэли, доигранные без возврата хода.
leaderboard-champions = Чемпионы
leaderboard-champions-empty = Здесь ещё никто не выигрывал турнир. `/mancala tournament` покажет следующий.
leaderboard-last-month-empty = В прошлом месяце здесь никто не доиграл дуэль.
leaderboard-also-tied = { $players ->
    [one] Ещё { $players } игрок делит { $place } место.
    [few] Ещё { $players } игрока делят { $place } место.
   *[many] Ещё { $players } игроков делят { $place } место.
}
feat-month = { $duels ->
    [one] { $stones } за { $duels } дуэль
    [few] { $stones } за { $duels } дуэли
   *[many] { $stones } за { $duels } дуэлей
}

## Reviews

review-title = Разбор
replay-title = Повтор
review-working = Считаю. Разбор появится здесь в течение 20 секунд.
review-earlier-game = Разбор последней дуэли откроется { $when }, поэтому здесь более ранняя партия.
review-finest = { $you ->
    [yes] **Лучший ход: номер { $number }.** Ты находишь { $pit }, и лучше хода не было.
   *[no] **Лучший ход: номер { $number }.** { $name } находит { $pit }, и лучше хода не было.
}
review-key = { $you ->
    [yes] { $duel ->
        [yes] Линия — наибольший перевес, который ты ещё можешь получить при настоящих ответах Умника.
       *[no] Линия — твой перевес при лучшей игре обеих сторон.
    }
   *[no] { $duel ->
        [yes] Линия — наибольший перевес, который { $name } ещё может получить при настоящих ответах Умника.
       *[no] Линия — перевес игрока { $name } при лучшей игре обеих сторон.
    }
}
review-has-estimates = Пунктир — это оценки, которые я попробую доказать позже.
review-estimate = Это приблизительная оценка.
review-step = Ход { $number } из { $count }
review-best-move = **Лучше хода не было.**
review-slip = { $stones ->
    [one] **Неточность: потеря в { $stones } камень.**
    [few] **Неточность: потеря в { $stones } камня.**
   *[many] **Неточность: потеря в { $stones } камней.**
}
review-mistake = { $won ->
    [yes] **Ошибка: она стоила победы.**
   *[no] **Ошибка: она стоила ничьей.**
}
review-no-choice = Другого хода не было.
review-decided = В одном калахе уже было больше половины, поэтому ход не оценивается.
review-accuracy = { $you ->
    [yes] Твоя точность: { $percent }% ({ $best } из { $made }).
   *[no] Точность игрока { $name }: { $percent }% ({ $best } из { $made }).
}
review-biggest-mistake = { $decided ->
    [yes] **Главная ошибка: ход { $number }, он и решил партию.**
   *[no] **Главная ошибка: ход { $number }.**
}
review-rivals-mistake = Партию решил ход { $number }: { $pit } — ошибка игрока { $name }.
review-no-mistake = { $you ->
    [yes] **У тебя ни одной ошибки.** Каждый посев был лучшим!
   *[no] **У игрока { $name } ни одной ошибки.** Каждый посев был лучшим!
}
review-no-mistake-found = { $you ->
    [yes] **Ошибок у тебя не нашлось.** Отличная игра!
   *[no] **Ошибок у игрока { $name } не нашлось.** Отличная игра!
}
review-withheld = Одна из этих позиций есть и в твоей зачётной партии, поэтому её оценки скрыты до конца той партии.
review-worths = { $you ->
    [yes] { $exact ->
        [yes] Твой итоговый счёт после каждой лунки: { $worths }
       *[no] Твой итоговый счёт после каждой лунки (≈ — приблизительно): { $worths }
    }
   *[no] { $exact ->
        [yes] Итоговый счёт для игрока { $name } после каждой лунки: { $worths }
       *[no] Итоговый счёт для игрока { $name } после каждой лунки (≈ — приблизительно): { $worths }
    }
}
review-worths-coming = Ещё считаю, чего стоила каждая лунка.
best-line-title = { $you ->
    [yes] Твой путь к счёту { $score } · шаг { $number } из { $count }
   *[no] Путь игрока { $name } к счёту { $score } · шаг { $number } из { $count }
}
solution-title = Как выиграть дуэль за { $date } со счётом { $score } · шаг { $number } из { $count }

## Stats, settings and personal data

stats-title = { $you ->
    [yes] Твоя статистика
   *[no] Статистика игрока { $name }
}
stats-empty = Результатов пока нет.
stats-highest = Высший пройденный уровень: { $level }
stats-level = { $rules ->
    [avalanche] { $level }, в Лавине: { $record }
   *[kalah] { $stones ->
        [3] { $level } (3 камня) — { $record }
       *[4] { $level } — { $record }
    }
}
stats-members = Против участников
stats-members-here = Против здешних участников
stats-rating = { $games ->
    [one] Рейтинг: { $rating } за { $games } рейтинговую партию
    [few] Рейтинг: { $rating } за { $games } рейтинговые партии
   *[many] Рейтинг: { $rating } за { $games } рейтинговых партий
}
stats-ratings-elsewhere = Рейтинг виден на каждом сервере отдельно.
settings-sound = { $on ->
    [yes] Напоминания: вкл.
   *[no] Напоминания: выкл.
}
settings-sound-meaning = Пинг, когда участник уже минуту ждёт твоего хода. В терминале — звуковой сигнал.
settings-text-board = { $on ->
    [yes] Доска текстом: вкл.
   *[no] Доска текстом: выкл.
}
settings-text-board-meaning = Позиция словами при каждой доске, для программ чтения с экрана.
settings-challenges = { $on ->
    [yes] Вызовы: вкл.
   *[no] Вызовы: выкл.
}
settings-challenges-meaning = Могут ли участники вызывать тебя по имени.
settings-animate = { $on ->
    [yes] Анимация: вкл.
    [no] Анимация: выкл.
   *[auto] Анимация: авто
}
settings-animate-meaning = В режиме «авто» камни движутся в уроках, решениях и игре «{ avalanche }». Если включить — во всех одиночных партиях.
data-exported = Вот что я о тебе храню. Время дано в секундах Unix, а ходы партии — это буквы лунок по порядку.
data-compressed = Файл большой, поэтому он сжат в gzip.
data-erased = Твои данные удалены. Если сыграешь снова, начнёшь с чистого листа.
data-kept = Ничего не удалено.
erase-question = Удалить все твои данные в манкале?
erase-what-goes = Твои имена, настройки, партии, уроки, задачи, открытые уровни, рекорды, серии, рейтинги и титулы исчезнут навсегда, на всех серверах. Открытые партии будут сданы, и ты выйдешь из турниров.
erase-what-stays = У соперников их результаты останутся. Я сохраню только: решение админа скрыть или забанить тебя; отметку о попытке в дуэли, дата которой ещё открыта; есть ли у тебя роль чемпиона; выбывание из турнира, пока он идёт; и на 30 дней — запись об удалении, твоих соперников по рейтинговым партиям и разыгранные очки.
stats-puzzles = Попыток: { $tried } · Лучшая серия: { $run }
stats-puzzle-rating = Рейтинг: { $rating }
stats-duels = Сыграно: { $played } · Выиграно: { $won }
stats-stars = Звёзд: { $stars }
stats-four-weeks = Последние четыре недели по сегодня: 🟩 — победа, 🟨 — сыграно.
stats-coach = Сила: { $strength } из 10
stats-titles = Выиграно турниров: { $titles }
settings-language = Язык: { $language }
settings-language-auto = Язык: автоматически
settings-language-meaning = Для того, что видишь только ты, и для одиночных партий. Сменить язык: `/mancala settings`.

## Admins

admin-cancelled = { $games ->
    [0] У игрока { $name } здесь нет партий с участниками, отменять нечего.
   *[other] Отменено без результата партий игрока { $name }: { $games }.
}
admin-left-own = Партии против тебя ({ $games }) остались: админ не может отменять свои.
admin-hidden = { $name } больше не появляется в таблицах этого сервера, но играть может.
admin-already-hidden = { $name } и так не появляется в таблицах этого сервера.
admin-unhidden = { $name } снова в таблицах этого сервера.
admin-not-hidden = Игрока { $name } никто не скрывал.
setup-title = Манкала на этом сервере
setup-saved = Сохранено.
setup-card-delayed = **Сохранено.** Discord перегружен или работает со сбоями, поэтому я отправлю первое сообщение в { $channel }, как только смогу.
setup-cannot-post = **Я не могу писать в { $channel }, поэтому канал итогов дня остался прежним.** Дай мне там права «Просмотр канала» и «Отправлять сообщения» (в ветке — «Отправлять сообщения в ветках») и попробуй снова.
setup-zone = Часовой пояс: `{ $zone }`, там сейчас { $time }. День сменится { $when }.
setup-no-summer-time = Смещение не учитывает летнее время. Если у вас переводят часы, укажи город.
setup-cut-short = Из-за этой перемены день { $date } станет короче. Кто победил здесь накануне, может пропустить его и сохранить серию.
setup-daily-card = Итоги дня: в { $channel }, в { $time } (`post-hour`). Следующие — { $when }.
setup-daily-card-rests = Итоги дня: в { $channel }. Они на паузе, пока кто-нибудь снова не сыграет дуэль.
setup-daily-card-off = Итоги дня: выкл. В них видны дуэль дня и таблица, которая следит за результатами.
setup-pick-channel = Выбери канал для итогов дня
setup-post-channel-gone = Итоги дня больше не выходят, потому что их канал удалён.
setup-post-no-access = Итоги дня больше не выходят, потому что я не вижу { $channel }. Открой мне доступ и снова задай `daily-channel`.
setup-post-refused = Discord не принял последние итоги дня в { $channel }. Мне нужны там права «Просмотр канала» и «Отправлять сообщения».
setup-card-gone = Последние итоги дня в { $channel } удалены или их ветка в архиве, поэтому я их больше не обновляю. Следующие выйдут как обычно, или нажми **Публиковать здесь** в `/mancala-admin setup`.
setup-limit-channels = Ограничить меня несколькими каналами можно в разделе Настройки сервера › Интеграция.
check-all-granted = В этом канале у меня есть все нужные права.
check-missing = В этом канале мне не хватает прав: **{ $permissions }**.
check-cure = Выдай их моей роли или в разделе Настроить канал › Права доступа. До тех пор партии работают, а картинки, напоминания и итоги дня могут не работать.
permission-view-channel = Просмотр канала
permission-send-messages = Отправлять сообщения
permission-send-in-threads = Отправлять сообщения в ветках
permission-attach-files = Прикреплять файлы
admin-forfeited = В турнирной партии засчитано техническое поражение.
admin-banned = { $name } получает бан в вызовах, турнирах и таблицах этого сервера.
admin-already-banned = У игрока { $name } здесь уже есть бан.
admin-unbanned = С игрока { $name } здесь снят бан.
admin-not-banned = У игрока { $name } не было бана.
admin-removed = { $name } выбывает из своих турниров на этом сервере, но может вступать в следующие.
admin-not-entered = { $name } не участвует здесь ни в одном турнире.
admin-withdrew-too = Ты играешь в том же турнире, поэтому тоже выбываешь.
admin-titles-passed = Титулы за последние 30 дней переходят к следующему игроку, выигравшему там партию.
admin-refunded = { $members ->
    [0] Возвращать очки некому. Возврат охватывает 30 дней, делается один раз и тебя не касается.
    [one] Очки рейтинга возвращены { $members } участнику, всего { $points }.
    [few] Очки рейтинга возвращены { $members } участникам, всего { $points }.
   *[many] Очки рейтинга возвращены { $members } участникам, всего { $points }.
}
setup-quiet = { $on ->
    [yes] Тихий режим: вкл. Одиночные партии, таблицы и повторы видны только тому, кто их открыл.
   *[no] Тихий режим: выкл. Задай `quiet`, чтобы одиночные партии, таблицы и повторы видел только тот, кто их открыл.
}
setup-role = Роль чемпиона: { $role }. Она переходит к победителю каждого турнира.
setup-role-none = Роль чемпиона: нет. Задай `champion-role`, чтобы её получал победитель каждого турнира.
setup-ping-role = Роль для уведомлений: { $role }. Её может взять любой кнопкой **Уведомлять**, а с ней и каналы, которые она открывает.
setup-ping-role-none = Роль для уведомлений: нет. Задай `ping-role`, чтобы участники могли подписаться на итоги дня и турниры.
setup-cannot-ping = **Discord не даст мне упомянуть эту роль.** Разреши всем упоминать её: Настройки сервера › Роли.
setup-how-to-clear = Чтобы вернуть настройке исходное значение, выбери её в параметре `clear`.
role-failed = **Не удалось передать роль чемпиона.** Результат остаётся в силе.
role-refused = **Эта роль не подходит, поэтому ничего не изменилось.**
role-gone = Роль удалена. Выбери другую в `/mancala-admin setup`.
role-automatic = Эта роль есть у всех или принадлежит приложению. Создай новую.
role-powerful = Эта роль даёт право, которого нет у других участников, например модерировать или упоминать всех. Уберите у неё это право или выберите другую.
role-beyond-admin = Ты не можешь выдать эту роль вручную: для этого нужны право «Управлять ролями» и своя роль выше неё. Попроси админа, у которого они есть.
role-beyond-bot = Мне нужны право «Управлять ролями» и своя роль выше этой. Админ может настроить и то и другое в разделе Настройки сервера › Роли.
role-member-gone = Чемпиона больше нет на сервере.
role-needs-two-factor = На этом сервере для управления ролями нужна двухфакторная аутентификация. Владелец бота должен включить её в своей учётной записи Discord.
role-not-answered = Discord дал сбой или отказал. Админ может повторить позже или передать роль вручную.
activity-title = Активность в манкале на этом сервере
activity-counts = { $days ->
    [1] За сутки
    [7] За неделю
   *[30] За 30 дней
} · Игроков: { $players } · Партий: { $games } · Дуэлей: { $duels } · Задач: { $puzzles }
activity-hidden = Скрытие: { $name }
activity-banned = Бан: { $name }
activity-given = { $when }, решение { $admin }
activity-sanctions = В бане: { $banned } · Скрыто: { $hidden }
activity-no-sanctions = Никто не забанен и не скрыт.
activity-pings-refused = Discord не принимает мои напоминания о ходе в { $channels }. Мне нужны там права «Просмотр канала» и «Отправлять сообщения».
activity-boards-refused = Доски последнего турнира не удалось отправить в { $channel }. Запусти там `/mancala-admin check`.
activity-nothing-fails = Все сообщения доходят.
check-optional-threads = По желанию: с правом «Создавать публичные ветки» я буду вести партии турнира в ветке.
check-optional-thread-messages = Необязательно: с правом «Отправлять сообщения в ветках» я смогу публиковать партии турнира в его ветке.
check-optional-roles = По желанию: с правом «Управлять ролями» я смогу выдавать роль чемпиону турнира.
setup-language = Язык: { $language }. На нём общие доски, напоминания и объявления.
setup-language-auto = Язык: { $language }, как у этого сервера в Discord. Задай `language`, чтобы выбрать другой для общих досок, напоминаний и объявлений.

## Why one pit is better than another

reason-scores = { $you ->
    [yes] Для тебя при лучшей игре { $best } даёт счёт { $high }, а { $other } — { $low }.
   *[no] Для игрока { $name } при лучшей игре { $best } даёт счёт { $high }, а { $other } — { $low }.
}
reason-scores-duel = При настоящих ответах соперника ({ $rival }) { $best } даёт самое большее { $high }, а { $other } — { $low }.
reason-earns = { $you ->
    [mover] { $captures ->
        [yes] Ты можешь посеять { $pits } и добавить в калах { $stones }, захватив лунку { $at } игрока { $rival }.
       *[no] Ты можешь посеять { $pits } и за один ход добавить в калах { $stones }.
    }
    [rival] { $captures ->
        [yes] { $name } может посеять { $pits } и добавить в калах { $stones }, захватив твою лунку { $at }.
       *[no] { $name } может посеять { $pits } и за один ход добавить в калах { $stones }.
    }
   *[neither] { $captures ->
        [yes] { $name } может посеять { $pits } и добавить в калах { $stones }, захватив лунку { $at } игрока { $rival }.
       *[no] { $name } может посеять { $pits } и за один ход добавить в калах { $stones }.
    }
}
reason-allows = { $you ->
    [mover] { $captures ->
        [yes] Если ты посеешь { $own }, { $rival } сможет посеять { $pits } и добавить в калах { $stones }, захватив твою лунку { $at }.
       *[no] Если ты посеешь { $own }, { $rival } сможет посеять { $pits } и добавить в калах { $stones }.
    }
    [rival] { $captures ->
        [yes] Если { $name } посеет { $own }, ты сможешь посеять { $pits } и добавить в калах { $stones }, захватив лунку { $at } игрока { $name }.
       *[no] Если { $name } посеет { $own }, ты сможешь посеять { $pits } и добавить в калах { $stones }.
    }
   *[neither] { $captures ->
        [yes] Если { $name } посеет { $own }, { $rival } сможет посеять { $pits } и добавить в калах { $stones }, захватив лунку { $at } игрока { $name }.
       *[no] Если { $name } посеет { $own }, { $rival } сможет посеять { $pits } и добавить в калах { $stones }.
    }
}
reason-sweep = { $you ->
    [mover] Если ты посеешь { $own }, партия может вскоре закончиться сбором, и { $sweeper } добавит в калах { $stones }.
    [sweeper] Если { $name } посеет { $own }, партия может вскоре закончиться сбором, и ты добавишь в калах { $stones }.
    [both] Если ты посеешь { $own }, партия может вскоре закончиться сбором, и ты добавишь в калах { $stones }.
   *[neither] Если { $name } посеет { $own }, партия может вскоре закончиться сбором, и { $sweeper } добавит в калах { $stones }.
}
reason-captures = { $you ->
    [yes] Если доиграть до конца, главное — захваты: ты захватишь { $more } после лунки { $first }, но { $fewer } после лунки { $second }.
   *[no] Если доиграть до конца, главное — захваты: { $name } захватит { $more } после лунки { $first }, но { $fewer } после лунки { $second }.
}
reason-sown = { $you ->
    [yes] Если доиграть до конца, главное — доходить до калаха: ты посеешь в него { $more } после лунки { $first }, но { $fewer } после лунки { $second }.
   *[no] Если доиграть до конца, главное — доходить до калаха: { $name } посеет в него { $more } после лунки { $first }, но { $fewer } после лунки { $second }.
}
reason-swept = { $you ->
    [yes] Если доиграть до конца, главное — сберечь камни для сбора: ты соберёшь { $more } после лунки { $first }, но { $fewer } после лунки { $second }.
   *[no] Если доиграть до конца, главное — сберечь камни для сбора: { $name } соберёт { $more } после лунки { $first }, но { $fewer } после лунки { $second }.
}
reason-free-turn = Посев из лунки { $pit } кончается в калахе и даёт ещё ход.
reason-best-captures = Посев из лунки { $pit } кончается в пустой лунке { $at } и захватывает { $stones }.
reason-later-capture = { $you ->
    [yes] При лучшей игре после лунки { $first } ты позже захватишь { $stones } в лунке { $at }.
   *[no] При лучшей игре после лунки { $first } { $name } позже захватит { $stones } в лунке { $at }.
}
reason-gives = Лунка { $other } отдаёт в другой ряд на { $stones } больше, чем лунка { $best }.

## Lessons

lesson-title = Урок { $number } из { $count } · { $title }
lesson-sign = ↻ даёт ещё ход.
lesson-sowing = Посев
    .idea = Ты играешь за Фиолетового ●: твои — фиолетовый ряд и его большая лунка, калах. Побеждает тот, чей калах полнее. Выбери лунку, и её камни по одному лягут в следующие, против часовой стрелки.
    .goal = Посей из лунки, камни которой дойдут до твоего калаха.
    .passed = Камень в калахе твой навсегда. Лишние идут дальше по кругу, в ряд Синего.
    .failed = Камни кончились раньше калаха. Выбери лунку поближе к нему.
lesson-free-turn = Ещё ход
    .idea = Если последний камень попал в твой калах, ты ходишь ещё раз. Для этого в F нужен 1 камень, в E — 2, и так до 6 в A.
    .goal = Получи ещё один ход.
    .passed = Последний камень попал в калах, поэтому снова твой ход.
    .failed = Последний камень не попал в калах. Найди лунку, где камней ровно столько, сколько шагов до него.
lesson-chain = Цепочка
    .idea = Дополнительные ходы могут идти один за другим. Порядок важен: каждый посев добавляет камни в лунки на своём пути.
    .goal = Получи три дополнительных хода подряд.
    .passed = Три камня в калахе, а ход всё ещё твой. Начинай с ближней к калаху лунки, и остальные не изменятся.
    .failed = Трёх подряд уже не получится. Начни с подходящей лунки, которая ближе всех к калаху, чтобы не испортить остальные.
lesson-capture = Захват
    .idea = Если последний камень попал в твою пустую лунку, ты забираешь в калах и его, и все камни из лунки напротив.
    .goal = Захвати камни в лунке D Синего.
    .passed = Захват — самый быстрый способ наполнить калах. Только в лунке напротив должны быть камни.
    .failed = Последний камень должен попасть в твою пустую лунку D. Посчитай от неё назад: где камней как раз хватит?
lesson-guard = Защита лунки
    .idea = Синий ◆ сеет от F к A и тоже умеет захватывать. 2 камня из его D дойдут до его пустой B, а напротив — твои 8.
    .goal = Спаси свои 8 камней.
    .passed = Брать стало нечего. Перед каждым ходом проверяй лунки, напротив которых пусто.
    .failed = Синий их забрал. Уведи камни из B, пока он не успел.
lesson-lap = Полный круг
    .idea = Большая горка обходит всю доску, минуя калах Синего. Тринадцатый камень возвращается в лунку, которая только что опустела.
    .goal = Сделай захват полным кругом.
    .passed = Ровно 13 камней всегда дают захват: круг сам кладёт камень в лунку напротив.
    .failed = Круга не вышло. Найди лунку с 13 камнями.
lesson-sweep = Сбор
    .idea = Партия кончается, как только опустеет любой ряд, и другая сторона забирает в калах всё, что осталось в её ряду. У Синего остался один камень.
    .goal = Победи, не отдав Синему больше ни камня.
    .passed = У Синего кончились камни, и весь твой ряд ушёл в калах. В конце партии держи камни на своей стороне.
    .failed = Камень попал в ряд Синего, и партия продолжается. Выбери лунку, все камни которой останутся на твоей стороне.
lesson-avalanche = Лавина
    .idea = Если последний камень упал в непустую лунку любого ряда, ты берёшь из неё всё и сеешь дальше. Захватов нет.
    .goal = Запусти лавину, которая закончится в твоём калахе.
    .passed = Она закончилась в твоём калахе, и ты ходишь снова. Лавину выигрывают длинными ходами.
    .failed = Посев закончился в пустой лунке, и ход перешёл. Найди лунку, чей последний камень упадёт к другим.
lesson-all-passed = { $duel ->
    [yes] **Вот и все правила.** Твоя Дуэль дня ждёт.
   *[no] **Вот и все правила.** Тренер сыграет с тобой вполсилы и будет подсказывать.
}

## The coach

coach-signs = { $rules ->
    [avalanche] { lesson-sign }
   *[kalah] ↻ даёт ещё ход, а ✖ — захват.
}
coach-turned = Доска развёрнута, чтобы твоим стал фиолетовый ряд: A и F поменялись местами.
coach-hint-coming = Готовлю подсказку.
coach-hint = { $exact ->
    [yes] Лучше всего — { $pits }.
   *[no] Похоже, лучше всего { $pits }, но это лишь оценка.
}
coach-threw-away-win = Ход { $pit } упустил победу.
coach-stronger = Ход { $best } был сильнее.
coach-praise = Отличная находка! Ход { $pit } — лучший, и увидеть его было непросто.
coach-next-strength = В следующий раз сыграю с силой { $strength }.
coach-stays-after-help = Партия была с подсказками, поэтому моя сила останется { $strength }.

## Puzzles

puzzle-title = Задача { $id }
puzzle-unrated = без рейтинга
puzzle-task = Фиолетовый начинает и выигрывает.
puzzle-shared = { $name } делится этой задачей. Сможешь решить?
puzzle-aim = Выигрывает только одна лунка. Подсказка считается ошибкой.
puzzle-go-on = Верно. Продолжай.
puzzle-hint = Посей { $pit }.
puzzle-solved = **Решено!** В твоём калахе { $stones }, а это больше половины.
puzzle-solved-mid-game = **Решено!** Ты берёшь здесь на { $stones } больше Синего и при лучшей игре побеждаешь.
puzzle-failed = Ход { $pit } не выигрывает.
puzzle-why-allows = После него Синий добавит в калах { $stones }.
puzzle-why-earns = Другая лунка сразу приносит { $stones }.
puzzle-why-ends = Другая лунка ведёт к концу партии и приносит { $stones } вместе со сбором.
puzzle-why-captures = { $side ->
    [purple] Так упускаются захваты: до конца партии ты захватишь { $worse }, а после верной лунки — { $better }.
   *[navy] Так камни остаются под захватом: до конца партии Синий захватит { $worse }, а после верной лунки — { $better }.
}
puzzle-why-sown = { $side ->
    [purple] Меньше твоих посевов дойдёт до калаха: до конца партии туда попадёт { $worse }, а после верной лунки — { $better }.
   *[navy] Больше посевов Синего дойдёт до калаха: до конца партии туда попадёт { $worse }, а после верной лунки — { $better }.
}
puzzle-why-swept = { $side ->
    [purple] Так ты сбережёшь мало камней: в конце ты соберёшь { $worse }, а после верной лунки — { $better }.
   *[navy] Так Синий сбережёт камни: в конце Синий соберёт { $worse }, а после верной лунки — { $better }.
}
puzzle-best-play = При лучшей игре твой счёт — { $score }, а начало такое:
puzzle-solution = Вот решение:
puzzle-idea-chain = Идея — цепочка: дополнительные ходы в верном порядке.
puzzle-idea-capture = Идея — захват.
puzzle-idea-defence = Идея — защита: сначала помешай захвату Синего.
puzzle-idea-endgame = Идея — концовка: посчитай, сколько ещё может набрать каждая сторона.
puzzle-rating = Рейтинг в задачах: { $rating } · Серия: { $run }

## Tournaments

tournament-name = { $format ->
    [arena] Арена манкалы
   *[knockout] Кубок по манкале
}
tournament-rules = { $format ->
    [arena] Арена: вступай когда угодно и играй сколько хочешь. Победа даёт 2 очка, ничья — 1.
   *[knockout] На выбывание: побеждай, чтобы пройти дальше, пока не останется один игрок.
}
tournament-terms = Партии рейтинговые, с равного старта и без возврата ходов.
tournament-weekly = Турнир проходит каждую неделю.
tournament-starts = Начало: { $date }, { $when }.
tournament-starts-and-lasts = Начало: { $date }, { $when }. Длится { $minutes } мин.
tournament-check-in-later = За { $minutes } минут до начала я позову участников отметиться.
tournament-check-in-count = Пора отметиться. На месте: { $ready } из { $entrants }
tournament-check-in = Начало { $when }. { $format ->
    [arena] Нажми **Я здесь**, и я подберу соперника.
   *[knockout] Нажми **Я здесь**, иначе начнём без тебя.
}
tournament-round = Сейчас идёт: { $round }
tournament-final = Финал начался! { $pairing }: { $board }
tournament-arena-running = Турнир идёт, последние партии начнутся { $when }.
tournament-arena-closing = Время вышло, доигрываются последние партии.
tournament-knockout-running = Турнир идёт. Сетка — по кнопке **Таблица**.
tournament-games-in = Партии идут в { $channel }.
tournament-no-entrants = Пока никто не вступил.
tournament-entrants = Участники ({ $count }): { $names }
tournament-counts = Участников: { $entrants } · Идёт партий: { $playing } · Сыграно: { $finished }
tournament-champion = Чемпион: { $name }
tournament-second = Второе место: { $name }
tournament-third = Третье место: { $name }
tournament-congratulations = Поздравляю, { $player }!
tournament-off-by = Турнир отменён по решению { $name }.
tournament-off-by-admin = Этот турнир отменён админом.
tournament-off-cannot-post = Турнир отменён: десять минут мне не удавалось отправить его доски. `/mancala-admin check` покажет, каких прав не хватает.
tournament-off-too-few = Турнир отменён: на месте было меньше двух участников.
tournament-off-nobody-scored = В этом турнире нет чемпиона: никто не набрал очков.
tournament-off-winner-absent = В этом турнире нет чемпиона: победитель ни разу не подошёл к доске.
tournament-off-nobody-left = В этом турнире нет чемпиона: не осталось ни одного участника.
tournament-announced = Турнир объявлен ({ $date }) и пройдёт сам: { $link }
tournament-card-delayed = Турнир создан. Discord перегружен или работает со сбоями, поэтому я опубликую его карточку, как только смогу.
tournament-cannot-post = **Я не могу писать в { $channel }, поэтому турнира не будет.** Дай мне здесь права «Просмотр канала» и «Отправлять сообщения» (в ветке — «Отправлять сообщения в ветках») и попробуй снова.
tournament-entered = Ты в турнире! Начало { $when }, я позову тебя к доске.
tournament-entered-early = Ты в турнире! Начало { $when }. Я позову тебя за { $minutes } минут, и нужно будет нажать **Я здесь**.
tournament-ready = Ты в очереди. Позову тебя к доске, как только найдётся соперник.
tournament-ready-lapses = Если за { $minutes } минут никто не придёт, можно не ждать: я один раз позову, когда соперник появится.
tournament-readiness-expired = За { $minutes } минут соперник не нашёлся, и ты больше не в очереди. Я один раз позову, если он появится.
tournament-rival-waits = Соперник ждёт. Нажми **Ещё партия**, чтобы сыграть.
tournament-nobody-left = Все твои партии с нынешними участниками сыграны. Если вступит кто-то новый, вы сможете сыграть.
tournament-waiting = Ты в турнире, но партии у тебя сейчас нет. Сетка — по кнопке **Таблица**.
tournament-knocked-out = Для тебя этот кубок окончен. Что будет дальше, покажет **Таблица**.
tournament-playing = Сначала доиграй свою партию. `/mancala board` покажет её.
tournament-playing-at = Сначала доиграй свою партию: { $link }
tournament-left = Ты больше не в турнире. До начала можно вступить снова.
tournament-left-arena = Ты вне арены, но очки сохранены. Вернуться можно кнопкой **Вступить**.
tournament-ask-to-leave = { $format ->
    [arena] **Выйти с арены?** В текущей партии тебе засчитают поражение.
   *[knockout] **Выйти из кубка?** Тебе засчитают поражение, и вернуться будет нельзя.
}
tournament-ask-to-call-off = **Отменить турнир { $name }?** { $weekly ->
    [yes] Идущие партии будут отменены, участники узнают об этом, и он больше не повторится.
   *[no] Идущие партии будут отменены, а участники узнают об этом.
}
tournament-kept = Ничего не изменилось.
tournaments-open = Ближайшие и идущие турниры
tournaments-earlier = Прошлые турниры
tournament-withdrew = Ты окончательно выбываешь из турнира. Если была открытая партия, в ней засчитано поражение.
tournament-called-off = Турнир отменён вместе с его открытыми партиями.
standings-page = Страница { $number } из { $count }
standings-points = { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
}
standings-own = У тебя { $place } место.
standings-arena-key = Победы–поражения–ничьи. При равенстве очков выше тот, кто набрал их раньше.
standings-knockout-key = В скобках — номер в сетке.
standings-removed = Исключённый игрок
bracket-round = { $places ->
    [2] Финал
    [4] Полуфиналы
    [8] Четвертьфиналы
   *[other] Раунд, участников: { $places }
}
bracket-won = { $winner } проходит дальше, { $loser } выбывает
bracket-won-final = { $winner } побеждает, { $loser } занимает второе место
bracket-walkover = { $winner } побеждает без игры, { $loser } выбывает
bracket-both-out = { $one } и { $other } выбывают
bracket-waits = { $name } ждёт соперника

## Refusals: why nothing was done, and what to do instead

refusal-onlooker = Это чужая партия, и кнопки в ней тоже чужие. Ты можешь начать свою.
refusal-not-your-turn = Сейчас не твой ход: ходит { $name }. Пока ждёшь, можно сыграть с компьютером.
refusal-empty-pit = Лунка { $pit } пуста, сеять нечего. Выбери { $legal }.
refusal-game-over = Эта партия окончена, поэтому ход не сделан. Начни новую: `/mancala play`.
refusal-game-gone = Эта партия больше не хранится. Начни новую: `/mancala play`.
refusal-game-damaged = Запись этой партии повреждена, и она отложена в сторону. Пожалуйста, сообщи владельцу бота. `/mancala play` начнёт новую.
refusal-elsewhere = Соперник по этой партии на другом сервере или в другом чате, так что играй там.
refusal-elsewhere-at = Соперник по этой партии на другом сервере или в другом чате, так что играй там: { $link }
refusal-nothing-to-undo = Возвращать пока нечего.
refusal-not-your-sowing = Просить можно только о возврате своего посева, а последний был за соперником.
refusal-undo-already-asked = Просить о возврате можно раз за ход, и на этом ходу просьба уже была.
refusal-opponents-question = На этот вопрос отвечает твой соперник.
refusal-claim-on-own-turn = Сейчас твой ход, так что засчитывать нечего. Это может только тот, кто ждёт.
refusal-claim-too-soon = У соперника ещё есть время. Если хода не будет, победу можно зачесть { $when }.
refusal-clock-stopped = Часы остановлены, пока у меня проблемы со связью с Discord. Никто не теряет время.
refusal-out-of-time = Твоё время вышло.
refusal-locked = { $count ->
    [1] { $level } пока закрыт. Он откроется, когда { $rivals } проиграет тебе партию с четырьмя камнями: `/mancala play`
   *[other] { $level } пока закрыт. Он откроется, когда { $rivals } проиграют тебе партии с четырьмя камнями: `/mancala play`
}
refusal-no-open-game = У тебя нет открытых партий. Начни новую: `/mancala play`.
refusal-no-finished-game = У тебя пока нет законченных партий для разбора. Сыграй одну: `/mancala play`.
refusal-no-such-game = У тебя нет партии с таким названием. Выбери из подсказок или не указывай партию.
refusal-challenges-need-server = Вызов должен кто-то увидеть. Брось его на сервере или добавь меня в свою учётную запись и вызови друга в личных сообщениях.
refusal-leaderboards-need-server = Таблицы лидеров есть только на серверах, куда меня добавили.
refusal-admin-needs-server = Команды админа работают только на серверах, куда меня добавили.
refusal-add-me = Админ может добавить меня по ссылке { $link }
refusal-still-works-here = Здесь по-прежнему работают `/mancala play`, `/mancala daily` и `/mancala local`.
refusal-challenged-self = Себя вызвать нельзя. Чтобы ходить за обе стороны на одном устройстве, есть `/mancala local`.
refusal-challenged-bot = Боты не принимают вызовы. Чтобы сыграть с компьютером, есть `/mancala play`.
refusal-challenges-off = { $name } не принимает вызовы. Используй `/mancala challenge` без соперника, и принять сможет кто угодно.
refusal-too-many-challenges = Пока слишком много вызовов. Следующий можно отправить { $when }.
refusal-challenge-accepted = Этот вызов уже принят. Брось свой: `/mancala challenge`.
refusal-challenge-declined = Этот вызов отклонён. Брось свой: `/mancala challenge`.
refusal-challenge-cancelled = Этот вызов отменён. Брось свой: `/mancala challenge`.
refusal-challenge-lapsed = Этот вызов истёк. Брось свой: `/mancala challenge`.
refusal-own-challenge = Это твой собственный вызов, и отвечать на него другим. **Отмена** отзовёт его.
refusal-not-your-challenge = Этот вызов не тебе. Брось свой: `/mancala challenge`.
refusal-only-challenger-cancels = Отменить вызов может только его автор. Брось свой: `/mancala challenge`.
refusal-opponent-full = У игрока { $name } открытых партий с участниками уже { $limit }. Попробуй, когда одна из них закончится.
refusal-opponent-gone = Твоего соперника больше нет в манкале, так что реванша не будет. Найди другого: `/mancala challenge`.
refusal-rematch-began = Реванш уже начался.
refusal-rematch-began-at = Реванш уже начался: { $link }
refusal-not-your-offer = Отозвать реванш может только тот, кто его предложил. Можно просто подождать, пока предложение истечёт.
refusal-forced-private = Этот сервер показывает мои ответы только тебе, поэтому здесь с тобой никто не сможет сыграть. Попробуй в личных сообщениях или попроси администратора разрешить «Использовать внешние приложения».
refusal-still-playing = Эта партия ещё идёт. Разобрать её можно сразу после конца.
refusal-no-moves = Эта партия закончилась до первого хода, так что показывать нечего.
refusal-duel-still-open = Дуэль за эту дату ещё можно сыграть. Её разбор и повтор откроются { $when }.
refusal-review-would-help = Разобрать партию вдвоём можно, когда закончатся твои зачётная дуэль и рейтинговые партии.
refusal-review-queue-full = Очередь на разбор заполнена. Попробуй через 20 секунд: партия никуда не денется.
refusal-unknown-address = По этому адресу ничего нет, поэтому ничего не изменилось.
refusal-line-too-long = В варианте может быть не больше { $limit } ходов.
refusal-illegal-move = Ход { $number } в этом варианте невозможен.
refusal-unknown-start = Анализ начинается с обычной доски, равного или доказанного старта либо с уже опробованной задачи.
refusal-not-a-position = Позиция — это 14 чисел, а затем `purple` или `navy`: чей ход.
refusal-row-empty = { $side ->
    [purple] Ряд Фиолетового пуст, значит, партия уже окончена.
   *[navy] Ряд Синего пуст, значит, партия уже окончена.
}
refusal-too-many-stones = В этой позиции камней { $stones }, а на доске их не больше 48.
refusal-bot-stats = У ботов нет статистики в манкале. Выбери участника или не указывай никого, чтобы увидеть свою.
refusal-export-too-large = Даже в сжатом виде твои данные больше { $megabytes } МБ, а столько Discord не принимает. Выгрузить их может владелец бота.
refusal-not-admin = Для этого нужно право «Управлять сервером», поэтому ничего не изменилось. Попроси админа.
refusal-unknown-zone = Не понимаю, что за часовой пояс «{ $typed }», поэтому ничего не изменилось. Может быть, { $nearest }?
refusal-unknown-place = Я не знаю «{ $typed }», поэтому ничего не изменилось. Попробуй свою страну или `UTC+2`.
refusal-not-organiser = Для этого нужно право «Управлять сервером» или «Управление событиями», поэтому ничего не изменилось. Попроси админа.
refusal-post-hour = Укажи в `post-hour` час от 1 до 23. Вчерашние дуэли закрываются в 1 час.
refusal-same-role = `ping-role` и `champion-role` должны различаться, иначе роль чемпиона сможет взять любой. Ничего не изменилось.
refusal-no-ping-role = На этом сервере больше нет роли для уведомлений. Админ может задать её в `/mancala-admin setup`.
refusal-cancel-own-games = Админ не может отменять свои партии. Сдай их или попроси другого админа.
refusal-unknown-button = Я не знаю такой кнопки, поэтому ничего не изменилось. `/mancala board` вернёт открытую партию, а остальное есть в `/mancala menu`.
refusal-unknown-command = Я не знаю такой команды или одного из её параметров. Перезапусти Discord, чтобы обновить список, или попробуй `/mancala menu`.
refusal-flooding = Слишком быстро, это действие пропущено. Попробуй снова через { $seconds } с.
refusal-one-at-a-time = Я ещё работаю над твоим прошлым запросом, поэтому этот пропущен. Повтори, когда придёт ответ.
refusal-busy = У меня сейчас слишком много дел, поэтому ход не сделан. Партия цела: попробуй через несколько секунд.
refusal-restarting = Я перезапускаюсь, поэтому ход не сделан. Партия цела: попробуй через минуту.
refusal-disk-full = Сохранить не удалось: у меня кончилось место на диске. Партия осталась как была. Пожалуйста, сообщи владельцу бота и попробуй снова.
refusal-database-locked = Сохранить не удалось: моя база данных занята. Партия осталась как была, попробуй чуть позже.
refusal-database-broken = Моя база данных не отвечает, поэтому ничего не изменилось. Пожалуйста, сообщи владельцу бота: причина есть в моём журнале.
refusal-not-shown = Discord не показал здесь мой ответ; так бывает из-за автомода или нехватки прав. Если ход был, он сохранён, а `/mancala board` покажет партию заново.
refusal-bug = У меня что-то пошло не так, ошибка записана в журнал. Партия цела: `/mancala board` покажет позицию.
refusal-history-needs-server = Партии другого участника видны только на сервере, где они сыграны.
refusal-tournaments-need-server = Турниры бывают только на серверах, куда меня добавили.
refusal-banned = У тебя бан от админа в вызовах и турнирах этого сервера. Можно играть с компьютером или попросить снять бан.
refusal-avalanche-needs-four = В Лавине 48 камней: её начальные позиции доказаны только для них. Не указывай `stones`.
refusal-avalanche-needs-fair = С классической позиции Лавина выигрывается первым же ходом, поэтому уровни её не играют. Не указывай `start`.
refusal-rival-banned = У игрока { $name } здесь бан на партии с участниками. Найди другого соперника: `/mancala challenge`.
refusal-fair-needs-four = Для равного старта нужны четыре камня. Убери один из двух параметров.
refusal-sage-needs-classic = С равного старта Мудреца не обыграть. Убери `start` или выбери другой уровень.
refusal-duel-already-shared = Карточка этой дуэли здесь уже есть.
refusal-puzzle-already-shared = Делиться можно одной задачей в день, следующей — { $when }.
refusal-unknown-puzzle = Такой задачи нет. Номера — от 1 до { $last }.
refusal-id-and-idea = Укажи либо `id`, либо `idea`, но не оба сразу.
refusal-ban-self = Себя забанить нельзя. Выбери другого участника.
refusal-lift-own = С себя это снять нельзя. Попроси другого админа.
refusal-sanctioned-bot = Боты здесь не играют. Выбери участника.
refusal-reason-too-long = В причине не больше { $most } символов, поэтому ничего не изменилось. Напиши короче.
refusal-no-tournament = Здесь нет турнира. Админ может его провести: `/mancala-admin tournament`.
refusal-too-many-tournaments = На этом сервере уже { $most } турнира. Дождись конца одного или отмени его через `/mancala tournament`.
refusal-starts-and-at = Укажи либо `starts`, либо `at`, но не оба.
refusal-time-unreadable = Не могу разобрать это время.
refusal-time-day-or-month = В этой дате непонятно, где день, а где месяц.
refusal-time-morning-or-evening = Непонятно, утро это или вечер, поэтому добавь `am` или `pm`.
refusal-time-no-time = Для этого дня нужно ещё и время.
refusal-time-which-zone = Так называются несколько часовых поясов, поэтому укажи город или смещение, например `UTC-6`.
refusal-time-skipped = Такого времени нет: часы в этот момент переводят вперёд.
refusal-time-repeated = Это время наступит дважды: часы в этот момент переводят назад.
refusal-time-past = Это время уже прошло.
refusal-time-too-far = До этого больше { $days } дней.
refusal-time-example = Укажи `at` так: `суббота 20:00` или { $example }. Я читаю время в поясе { $zone }.
refusal-start-out-of-range = Укажи `starts` в минутах, от 1 до { $most }, то есть до недели.
refusal-length-out-of-range = Укажи `length` в минутах, от 1 до { $most }, то есть до недели.
refusal-knockout-has-no-length = Турнир на выбывание идёт, пока не определится чемпион, так что `length` не нужен.
refusal-name-has-markup = Название турнира — это простой текст. Введи его без упоминаний, ссылок и форматирования.
refusal-name-too-long = Символов в названии турнира может быть не больше { $most }. Придумай покороче.
refusal-note-too-long = В заметке не больше { $most } символов. Напиши короче.
refusal-tournament-over = Этот турнир окончен. `/mancala tournament` покажет последний.
refusal-too-late = { $format ->
    [arena] Время арены вышло, новых партий не будет. Чем она закончится, покажет **Таблица**.
   *[knockout] Турнир на выбывание уже начался, и вступить в него нельзя. Следить за ним можно по кнопке **Таблица**.
}
refusal-tournament-full = Мест в турнире больше нет, участников уже { $most }. Следить за ним можно по кнопке **Таблица**.
refusal-not-entered = Ты не участвуешь в этом турнире. `/mancala tournament` покажет, как вступить.
refusal-withdrawn = В этот турнир тебе уже не вернуться. Можно вступить в следующий.
refusal-board-on-its-way = Доска этой партии вот-вот появится, и я тебя позову. Часы ещё не запущены.

## Help

help-rules-title = Как играть в манкалу (калах)
help-rules =
    У Фиолетового ● и Синего ◆ по ряду и калаху. Фиолетовый ходит первым и сеет от A к F, Синий — от F к A. Побеждает тот, чей калах полнее.
    {""}**Посев.** Выбери свою лунку. Её камни по одному ложатся в следующие лунки против часовой стрелки: в твой калах тоже, а в чужой — никогда.
    {""}**Ещё ход.** Если последний камень попал в твой калах, ты ходишь снова.
    {""}**Захват.** Если он попал в твою пустую лунку, а напротив есть камни, ты забираешь в калах и его, и их все.
    {""}**Сбор.** Партия кончается, как только опустеет любой ряд. Другая сторона забирает то, что осталось в её ряду.
    Другие названия: калах зовут ещё амбаром, камни — зёрнами, а лунки — ямками.
help-avalanche =
    {""}**Сей** как обычно. Если последний камень упал в непустую лунку любого ряда, возьми из неё всё и сей дальше. Вся лавина — это один посев.
    {""}**Она останавливается** в твоём калахе, и тогда ты ходишь снова, или в пустой лунке, и тогда ход переходит. Захватов нет.
    {""}**Партия кончается,** если ряд пуст, когда камни остановились. Другая сторона забирает свой ряд, и побеждает более полный калах.
    {""}**Начало.** Обычная доска выигрывается первым же ходом, поэтому партии начинаются с позиций, где при идеальной игре разница не больше двух камней.
help-controls-title = Кнопки и команды
help-controls =
    Лунки в обоих рядах названы от A до F слева направо, так что у лунок друг напротив друга одна буква. `C · 4` — это лунка C с 4 камнями. Нажатие сразу делает ход.
    {""}**Ход назад** отменяет твой посев и ответ компьютера. Участника сначала спросят.
    {""}**Прошлый ход** повторяет последние посевы камень за камнем.
    {""}**Меню** открывает главный экран, не трогая партию.
    {""}**Сдаться** сначала переспросит; это поражение.
    {""}**Зачесть победу** завершает партию, если у участника вышло время.
    Дуэль даёт ⭐ за победу, ⭐⭐ за полпути к максимуму и ⭐⭐⭐ за максимум.
help-tips-title = Советы
help-tips =
    {""}**Считай до калаха.** Фиолетовому для дополнительного хода нужен 1 камень в F, 2 в E и так до 6 в A.
    {""}**Строй цепочки.** Начинай с лунки, ближней к калаху: остальные она не затронет.
    {""}**Начинай с C.** Это даёт ещё ход, а затем F — самое сильное начало.
    {""}**Готовь захват.** Опустоши лунку напротив полной и приведи в неё последний камень.
    {""}**Береги полную лунку.** Если напротив пусто, посчитай, попадёт ли туда соперник. Если да, посей её или заполни пустоту.
    {""}**Не корми соперника.** Камнями, которые ушли за твой калах, будет ходить он.
    {""}**Держи лунки вровень.** Несколько малых горок дают выбор, а одна большая — это мишень.
    {""}**Смотри вперёд.** Прежде чем сеять, найди лучший ответ соперника.
    {""}**Рассчитай концовку.** У кого остались камни, тот их и забирает. Держи свои у себя и ходи понемногу, пока соперник не иссякнет.
help-faq-title = Вопросы
help-faq =
    {""}**Камень попал в мою пустую лунку. Почему нет захвата?** Напротив тоже было пусто. Для захвата там нужны камни, иначе твой остаётся на месте. В некоторых правилах иначе.
    {""}**У меня больше 24 камней. Почему партия идёт?** Она длится, пока не опустеет ряд, а перевес важен для рекордов.
    {""}**Мой ряд опустел первым. Почему поражение?** Это заканчивает партию, но побеждает тот, чей калах полнее.
    {""}**Компьютер жульничает?** Нет. В одной партии на ту же позицию всегда тот же ответ, даже после возврата хода.
    {""}**Можно ли обыграть Мудреца?** Да: первый ход стоит 8 камней. Но он наказывает за каждую ошибку.
    {""}**Когда меняется дуэль?** В полночь по часовому поясу сервера, а вне сервера — по UTC. На начатую даётся ещё час.
    {""}**Что такое максимум камней?** Самый высокий счёт, возможный против Умника этого дня.
    {""}**Куда делась моя партия?** Она сохраняется после каждого хода. `/mancala board` вернёт её.
help-privacy-title = Конфиденциальность
help-contact = Сообщить о проблеме или нарушении можно владельцу бота: { $contact }
help-backups = **Резервные копии.** Создаются раз в день и хранятся семь дней. Удаление их не затрагивает.
help-web-privacy = **Живая доска.** Хост видит сетевой адрес каждого, кто её открывает. Файл cookie сохраняет вход на 30 дней.
help-privacy =
    {""}**Что хранится.** Твои ID и имя в Discord; ник на каждом сервере, где ты играешь; настройки; партии с их ходами, временем, языком, разборами и местом доски; уроки, задачи и сила тренера; рекорды, итоги дуэлей, серии, рейтинги и турниры; серверы, где были твои партии; вызовы от тебя и тебе; решение админа скрыть или забанить тебя.
    {""}**Зачем.** Чтобы вести партии и показывать рекорды и таблицы. Ничего не продаётся и не передаётся. Читать твои сообщения я не могу.
    {""}**Кто это видит.** Участники видят твои публичные партии, статистику и место в таблицах своего сервера. Ник виден только на его сервере, и я не рассказываю, где ещё ты играешь.
    {""}**Как долго.** Пока ты не удалишь. Вызовы забываются через день после истечения. Резервные копии хранятся столько, сколько решит владелец бота.
    {""}**Твой выбор.** `/mancala data` выгружает или удаляет всё. После удаления остаются только: скрытие или бан от админа; отметка о попытке в дуэли, пока её дата не закроется везде; есть ли у тебя роль чемпиона; выбывание из турнира, пока он идёт; и на 30 дней — запись об удалении, соперники по рейтинговым партиям и разыгранные очки.
    {""}**Где.** В одном файле на машине владельца бота. Этот диск стоит шифровать.

## The terminal

terminal-hint = Введи букву лунки, слово в [скобках] или: menu, learn, coach, puzzle, play, daily, local, review, history, stats, help, settings, quit.
terminal-goodbye = Всё сохранено. Чтобы продолжить, запусти `mancala play`.
terminal-new-save-file = Твой прогресс хранится в новом файле { $path }. Чтобы взять файл из другой папки, задай DATABASE_PATH.
terminal-saved-as = Сохранено в { $path }
terminal-more = Нажми Enter, чтобы читать дальше.
terminal-discord-only = { $command } (в Discord)
terminal-chart-tie = ничья
terminal-after-sowing = { $name }, после хода { $pit }:
terminal-chart-move = ход { $number }
terminal-game-over = Эта партия окончена. Выбери что-нибудь в [скобках] или введи menu.
terminal-question-waits = Вопрос ждёт ответа, поэтому ход не сделан. Введи один из ответов в [скобках].
terminal-ambiguous = Это может быть { $labels }. Введи больше букв.
terminal-disabled = «{ $label }» здесь ничего не делает. Выбери другое.
terminal-by-letter = Лунки обозначаются буквами, а не цифрами: введи латинскую от A до F.
terminal-unknown = «{ $typed }» — не лунка от A до F и не один из вариантов. { terminal-hint }
terminal-control-keys = Стрелки и подобные клавиши здесь не работают. Введи буквы и нажми Enter.
terminal-line-too-long = Эта строка длиннее { $limit } байт, поэтому она пропущена.
terminal-local-usage = Введи `local`, а затем, если хочешь, `3` для трёх камней или `fair` для равного старта. Добавь `avalanche`, чтобы сыграть в Лавину.
terminal-play-usage = Введи `play`, а затем, если хочешь, уровень и `3` или `fair`: `play умник 3`. Добавь `avalanche`, чтобы сыграть в Лавину.
terminal-puzzle-usage = Введи `puzzle`, а затем, если хочешь, номер или `chain`, `capture`, `defence`, `endgame`.
terminal-help-usage = Введи help, а затем правила, лавина, кнопки, советы, вопросы или данные.
terminal-settings-usage = Введи settings, затем sound, animate, text-board или challenges, затем on или off. Можно и `animate auto`. Или введи settings language, а затем auto или один из языков: { $languages }.
terminal-data-usage = Введи data выгрузить или data удалить.
terminal-coach-usage = Введи coach, а затем, если хочешь, силу от 1 до 10, «компьютер», чтобы он начинал, или «равный» для равного старта. Добавь `avalanche`, чтобы сыграть в Лавину.

## Slash commands

command-mancala = Играть в манкалу
command-mancala-menu = Открыть главный экран
command-mancala-play = Играть с компьютером и открывать уровни
    .level = С кем играть (по умолчанию высший открытый уровень, до Стратега)
    .stones = Камней в лунке: 4 или 3 для короткой партии
    .private = Показать доску только тебе
    .start = классика — обычная доска; равный — равная позиция после пары ходов
    .rules = Калах (по умолчанию) или Лавина, игра-эстафета
command-mancala-daily = Сыграть Дуэль дня: одна попытка, одна партия для всех
command-mancala-leaderboard = Показать десятку лучших на сервере
    .view = Какая таблица (по умолчанию сегодняшняя дуэль)
command-mancala-challenge = Бросить вызов участнику или всем
    .opponent = Кого вызвать (если не указать, принять может любой)
    .pace = быстрая — 10 минут на ход (обычно); долгая — день; блиц — минута
    .stones = Камней в лунке: 4 на рейтинг, 3 для короткой партии
    .start = классика — обычная доска; равный — равная позиция после пары ходов
    .rules = Калах (по умолчанию) или Лавина, игра-эстафета
command-mancala-local = Играть вдвоём на одном устройстве
    .stones = Камней в лунке: 4 или 3 для короткой партии
    .start = классика — обычная доска; равный — равная позиция после пары ходов
    .rules = Калах (по умолчанию) или Лавина, игра-эстафета
command-mancala-board = Заново показать открытую партию
    .game = Какая партия, если их несколько
command-mancala-move = Посеять из лунки по её букве
    .pit = Из какой лунки сеять
    .game = Какая партия, если их несколько
command-mancala-review = Узнать точную цену каждого хода в законченной партии
    .game = Какая партия (по умолчанию последняя)
command-mancala-stats = Посмотреть рекорды, серию и рейтинг
    .member = Чьи (по умолчанию твои)
command-mancala-help = Правила, кнопки и советы
    .topic = Что почитать (по умолчанию правила)
command-mancala-settings = Посмотреть или изменить свои настройки
    .sound = Напоминать, когда участник ждёт твоего хода
    .text-board = Описывать позицию словами, для чтения с экрана
    .challenges = Разрешить вызывать тебя по имени
    .language = Язык личных ответов и одиночных партий
    .animate = Показывать движение камней в одиночных партиях
command-mancala-data = Выгрузить или удалить всё, что о тебе хранится
    .action = выгрузить — пришлю файл; удалить — сначала переспрошу
command-mancala-admin = Управлять манкалой на этом сервере
command-mancala-admin-setup = Посмотреть или изменить настройки сервера
    .timezone = Чья полночь меняет Дуэль дня, например Moscow или UTC+3
    .daily-channel = Где каждый день публиковать дуэль и её таблицу
    .language = Язык общих досок, напоминаний и объявлений
    .quiet = Скрывать от других одиночные партии, таблицы и повторы
    .champion-role = Роль для победителя последнего турнира
    .clear = Какую настройку сбросить
    .post-hour = Час итогов дня, от 1 до 23 (по умолчанию 1)
    .ping-role = Роль, которую может взять любой, для уведомлений об итогах дня и турнирах
command-mancala-admin-check = Показать, каких прав мне не хватает в этом канале
command-mancala-admin-cancel = Отменить без результата партии участника с другими
    .member = Чьи партии отменить
command-mancala-admin-hide = Убрать участника из таблиц сервера
    .member = Кого скрыть
    .reason = Причина. Её видят админы, а при экспорте данных и сам участник (до 100 символов)
command-mancala-admin-unhide = Вернуть скрытого участника в таблицы
    .member = Кого вернуть
command-mancala-learn = Научиться играть за семь коротких уроков
command-mancala-coach = Сыграть с тренером, который подсказывает и видит ошибки
    .strength = От 1 до 10 (по умолчанию зависит от твоих результатов)
    .first = Кто ходит первым (по умолчанию ты)
    .start = классика — обычная доска; равный — равная позиция после пары ходов
    .rules = Калах (по умолчанию) или Лавина, игра-эстафета
command-mancala-puzzle = Решить задачу: Фиолетовый начинает и выигрывает
    .id = Номер задачи (без рейтинга)
    .idea = Тема задач для тренировки (без рейтинга)
command-mancala-history = Список законченных партий и их разбор
    .member = Чьи (по умолчанию твои)
command-mancala-tournament = Показать турниры этого сервера и прошлые результаты
command-mancala-admin-tournament = Провести турнир в этом канале
    .format = арена — сколько партий успеешь; на выбывание — до первого поражения
    .starts = Через сколько минут (по умолчанию 10)
    .length = Минуты арены, до недели (по умолчанию 60)
    .pace = блиц — минута на ход (обычно); быстрая — 10 минут; долгая — день
    .name = Как назвать турнир
    .at = Начало по часовому поясу сервера, например суббота 20:00
    .repeat = Повторять каждую неделю в то же время
    .note = Строка для объявления, например приз (до 200 символов)
command-mancala-admin-activity = Сколько здесь играют, кто отстранён и что не отправляется
command-mancala-admin-ban = Отстранить участника от вызовов, турниров и таблиц
    .member = Кого забанить
    .refund = Вернуть другим очки, проигранные этому игроку за 30 дней
    .reason = Причина. Её видят админы, а при экспорте данных и сам участник (до 100 символов)
command-mancala-admin-unban = Снять бан с участника
    .member = С кого снять бан
command-mancala-admin-remove = Снять участника с открытых турниров сервера, без бана
    .member = Кого снять
context-challenge = Вызвать на манкалу

## The choices of each option

choice-level =
    .seedling = Росток (уровень 1)
    .smart = Умник (уровень 2)
    .mastermind = Стратег (уровень 3)
    .sage = Мудрец (уровень 4)
choice-pace =
    .live = быстрая
    .slow = долгая
    .blitz = блиц
choice-view =
    .today = сегодня
    .yesterday = вчера
    .streaks = серии
    .ladder = уровни
    .rating = рейтинг
    .month = месяц
    .puzzles = задачи
    .last-month = прошлый месяц
    .champions = чемпионы
choice-repeat =
    .weekly = каждую неделю
choice-topic =
    .rules = правила
    .controls = кнопки
    .tips = советы
    .faq = вопросы
    .privacy = данные
    .avalanche = лавина
choice-action =
    .export = выгрузить
    .erase = удалить
choice-first =
    .me = я
    .computer = компьютер
choice-start =
    .classic = классика
    .fair = равный
choice-rules =
    .kalah = Калах
    .avalanche = Лавина
choice-idea =
    .chain = цепочка
    .capture = захват
    .defence = защита
    .endgame = концовка
choice-format =
    .arena = арена
    .knockout = на выбывание
choice-language =
    .auto = автоматически

## The live board

web-link-is-yours = Эта ссылка только для тебя: открывший её играет за тебя { $days } дней. Она действует один раз, в течение { $minutes } минут.
web-off = Владелец бота отключил живую доску. Кнопки здесь по-прежнему работают.
web-signed-out = Все твои входы на живую доску закрыты, а ссылки больше не работают.
web-link-spent = Эта ссылка уже использована или устарела. Нажми **Открыть доску** в Discord, чтобы получить новую.
web-link-spent-locally = Открой адрес, который `mancala web` напечатал при последнем запуске. Твои партии сохранены.
web-too-many-pages = Сейчас открыто слишком много страниц, и эта ждёт. Закрой свои другие или играй кнопками в Discord.
web-offline = Нет связи с ботом, пробую снова.
web-offline-locally = Связь потеряна, пробую снова. `mancala web` ещё запущен?
web-only-watching = Здесь можно только смотреть: я не могу обновлять сообщение этой партии. Играй его кнопками в Discord.
web-move-refused = Discord не дал мне показать последний ход, поэтому часы ждут. Чтобы продолжить, нажми кнопку на доске в Discord.
web-controls =
    {""}**Сей**, нажимая на лунку своего ряда или на её букву. У лунок напротив одна буква.
    {""}**Пропусти** посев нажатием на доску или клавишей Escape.
    {""}**Оглянись назад** с помощью списка ходов или стрелок.
    {""}**Ход назад** отменяет твой последний посев. В игре с участником нужно его согласие.
web-open-games = Начатые партии
web-lessons = Уроки
web-sound = Звук
web-close = Закрыть
web-copy = Копировать
web-copied = Скопировано
web-language = Язык
web-language-automatic = Автоматически
web-export = Выгрузить мои данные
web-erase = Удалить мои данные
analysis-open-duel = Этот вариант проходит через старт Дуэли дня, поэтому счёт скрыт. Он откроется { $when }.
analysis-while-playing = Счёт скрыт, пока у тебя идёт дуэль либо блиц или быстрая партия с участником.
analysis-own-games = Твои партии из этой позиции: { $tally }
analysis-not-the-duel = Здесь обе стороны играют наилучшим образом, поэтому счёт не такой, как в разборе дуэли.
analysis-estimates = { $working ->
    [yes] Счёт со знаком ≈ — оценка, которую я сейчас проверяю.
   *[no] Счёт со знаком ≈ — оценка. Доказать её вовремя не удалось.
}
analysis-best = Лучше всего { $pits }: итог { $score }.
web-privacy-locally = Твои партии и настройки хранятся в одном файле на этом компьютере и никуда не отправляются. В разделе **Настройки** их можно выгрузить или стереть. Браузер хранит секрет страницы и два переключателя.
web-erase-what-goes = Настройки, партии, уроки, задачи, уровни, рекорды и серии исчезнут навсегда.
web-not-signed-in = В этом браузере вход не выполнен или завершён. Нажми **Открыть доску** в Discord, чтобы получить ссылку.
web-shared = Твой результат отправляется в канал, из которого открыта доска.
web-tally = Победы–поражения–ничьи
web-winner = Победа
web-rival = Соперник
web-member = Участник
web-puzzle-rating = Рейтинг в задачах
web-puzzles-tried = Задач начато
web-titles = Выиграно турниров
web-highest = Высший пройденный уровень
web-duels-won = Выиграно дуэлей
web-best-streak = Лучшая серия
web-streak = Серия
web-accuracy = Точность в разобранных партиях, %
web-rating = Рейтинг
web-profile = Профиль
web-three-stones-meaning = Партия покороче, которая не открывает уровней.
web-fair-start-meaning = Партия начинается через несколько ходов, в позиции, где идеальная игра даёт ничью.
web-fair-start = Равный старт
web-classic = Классика
web-play-from-here = Играть отсюда
web-analysis-meaning = Ходи за обе стороны и смотри итог каждой лунки
web-analysis = Анализ
web-analyse = Анализировать
web-store = Калах
web-set-up-line = Или вставь 14 чисел и слово purple или navy
web-set-up = Расставить
web-show-values = Показывать счёт
web-guess-right = Верно! Лучше этой лунки нет.
web-guess-wrong = Другая лунка лучше. Лучшая отмечена золотым.
web-stars = Звёзды
web-grade-mistake = Ошибка
web-grade-slip = Неточность
web-grade-best = Лучший ход
web-call = Тебя ждёт партия: { $game }
web-level = Уровень { $number }
web-match = Матч
web-watching = Ты наблюдаешь
web-clock-waiting = Ждём Discord
web-thinking = Думает…
web-to-move = Ходит
web-your-move = Твой ход
web-back-to-game = Вернуться к партии
web-result = Результат
web-summary = Итоги
web-start = Начало
web-next = Далее
web-previous = Назад
web-moves = Ходы
web-save = Сохранить файл
web-challenges = Вызовы
web-pings-meaning = Discord напомнит, если соперник ждёт твоего хода минуту.
web-pings = Напоминания о ходе
web-animate-meaning = Если выключено, позиция меняется сразу.
web-animate = Движение камней
web-keys-meaning = Если выключено, клавиши A–F работают, только когда доска в фокусе.
web-keys = Клавиши букв везде
web-sound-meaning = Этот браузер воспроизводит звук камней.
web-home = Главная
