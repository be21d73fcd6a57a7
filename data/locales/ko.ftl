game-name = 캐슬 디펜스
language-name = 한국어

## Title and map

start = 시작
settings = 설정
quit = 종료
loading = 성벽에 오르는 중…
map-stage = 스테이지 { $number } - { $difficulty }
level = 레벨 { $level }
card-title = 라운드 { $round }
card-monsters = 요괴 { $count }마리 (각각 { $hp }번 터치)
card-limit = 제한 시간 { $time }
card-champion = 마지막엔 { $name } ({ $hp }번 터치)
card-unplayed = 아직 깨지 못했어요
best-score = 최고 { $score }점
fight = 출전!
why-locked = 라운드 { $round }부터 깨야 해요.
why-no-round = 플레이할 라운드가 없어요.
why-first-stage = 첫 스테이지예요.
why-last-stage = 마지막 스테이지예요.
why-at-limit = 더는 조절할 수 없어요.
why-in-battle = 전투를 먼저 끝내야 해요.
why-no-full-screen = 이 브라우저에서는 전체 화면을 쓸 수 없어요.

## Battle

banner-start = { $round }  { $stage }
banner-hint = 요괴를 눌러 잡으세요!
banner-hint-key = { $key } 눌러 공격하세요!
banner-champion = { $name } 등장!
banner-level-up = 레벨 { $level } 달성!
mode-god = 무적 모드
mode-replay = 다시 보기
mode-bot = 봇 플레이
paused = 일시 정지
resume = 계속하기
restart = 다시 시작
map = 지도
title = 처음 화면
round-clear = 라운드 클리어!
ask-leave = 전투를 그만둘까요? 패배로 처리되지만, 지금까지 얻은 엽전과 경험치는 남아요.
ask-restart = 이 라운드를 다시 시작할까요? 패배로 처리되지만, 지금까지 얻은 엽전과 경험치는 남아요.

## Result and ending

result-victory = 승리!
result-defeat = 패배
result-perfect = 한 마리도 성문에 닿지 못했어요.
result-arrivals = 요괴가 성문에 { $count }번 닿았어요.
result-castle-fell = 성이 무너졌어요.
result-timed-out = { $count }마리를 남기고 시간이 다 됐어요.
result-score = { $score }점
result-new-best = 최고 기록!
result-gold = 엽전
result-xp = 경험치
result-star-goal =
    { $count ->
        [0] 다음 별: 한 번도 성문에 닿지 않게 막기
       *[other] 다음 별: 성문에 { $count }번까지만 닿게 막기
    }
result-note-god = 무적 모드로 깨면 보상 없이 다음 단계만 열려요.
result-note-watched = 구경만 한 판이라 보상은 없어요.
result-note-diverged = 다시 보기 결과가 원래 전투와 달라요.
result-next = 다음 라운드
result-finish = 엔딩 보기
retry = 재도전
watch = 리플레이 보기
export = 리플레이 저장
ending-title = 성을 지켜 냈다
ending-story = 염라가 명부를 덮자, 마침내 하늘이 고요해졌습니다. 오늘 밤 등불은 성문을 지킨 그대를 위해 타오릅니다.
ending-stars = 모은 별: { $total }개 중 { $stars }개
ending-thanks = 함께해 주셔서 고맙습니다!

## Settings

tab-general = 일반
tab-battle = 전투
tab-save = 저장
language = 언어
music = 음악
effects = 효과음
full-screen = 전체 화면
interface-scale = 메뉴 크기
screen-shake = 화면 흔들림
flashes = 번쩍임 효과
damage-numbers = 피해량 표시
hold-to-tap = 꾹 눌러 연타
hold-to-tap-help = 꾹 눌러 연타를 켜면, 누르고 있는 동안 1초에 세 번씩 공격해요.
keys-and-gamepad = 키보드와 패드
change = 바꾸기
export-save = 기록 내보내기
import-save = 기록 가져오기
open-replay = 리플레이 열기
reset-save = 기록 초기화
close = 닫기
on = 켜짐
off = 꺼짐
ok = 확인
yes = 예
erase = 지우기
cancel = 취소
profile-summary = 라운드 { $round }, ★ { $stars }, 레벨 { $level }, 엽전 { $gold }
ask-reset = 별과 엽전, 경험치를 모두 지우고 1-1부터 다시 시작할까요? 지금 기록은 사본으로 남겨 둬요.
ask-import =
    기록을 바꿀까요? 지금 기록은 사본으로 남겨 둬요.

    지금: { $old }
    새 기록: { $new }
imported = 기록을 가져왔어요.
reset-done = 기록을 초기화했어요.
profile-with-hunt = { $save }, { $time }에서 멈춘 사냥
kept-copies = 남겨 둔 사본
copies-help = 가져오기, 초기화, 되돌리기를 할 때마다 그 전의 기록을 사본으로 남겨요.
copies-empty = 아직 사본이 없어요. 기록을 가져오거나 초기화하면 여기에 남아요.
copy-of-save = 사본 { $number }: { $save }
copy-of-file = 따로 둔 파일: { $file }
restore-copy = 되돌리기
export-copy = 내보내기
delete-copy = 지우기
ask-restore =
    이 사본으로 되돌릴까요? 지금 기록도 사본으로 남겨 둬요.

    지금: { $old }
    사본: { $new }
ask-delete-copy =
    이 사본을 영영 지울까요?

    { $copy }
restored = 사본으로 되돌렸어요.
why-not-a-save = 온전한 기록이 아니라서 내보내기만 할 수 있어요.
why-sandbox = 연습장에서는 안 돼요. 내 기록은 건드리지 않아요.
guides = 안내
show-guides = 다시 보기
toast-guides-off = 안내는 설정에서 다시 켤 수 있어요.
toast-guides-on = 안내를 다시 보여 줄게요.
exported = 저장했어요: { $file }
no-file-chosen = 파일을 고르지 않았어요.

## Controls

controls = 조작 설정
default-controls = 기본값
action-tap = 공격
action-up = 위
action-down = 아래
action-left = 왼쪽
action-right = 오른쪽
action-target = 급한 요괴
action-speed = 배속
action-pause = 일시 정지
controls-help = 바꿀 칸을 고르세요. 메뉴에서는 방향키, Enter, Esc를 언제나 쓸 수 있어요.
await-key = 새 키를 누르세요. Esc를 누르면 취소돼요.
await-button = 새 버튼을 누르세요. 잠시 기다리면 취소돼요.
pad-up = 십자 위
pad-down = 십자 아래
pad-left = 십자 왼쪽
pad-right = 십자 오른쪽

## When something goes wrong

broken-title = 캐슬 디펜스를 시작할 수 없어요
broken-advice = 저장된 기록은 그대로 있어요. 위의 문제를 고친 뒤 다시 실행해 주세요.
more-problems = …그 밖에 { $count }개가 더 있어요.
cannot-open =
    열 수 없어요.

    { $cause }
file-refused =
    가져올 수 없는 파일이에요. 바뀐 것은 없어요.

    { $cause }
write-failed = 저장하지 못했어요. { $cause }
not-changed =
    하지 못했어요. 바뀐 것은 없어요.

    { $cause }
file-is-save = { $file }: 기록 파일이에요. 기록 가져오기로 여세요.
file-is-replay = { $file }: 리플레이 파일이에요. 리플레이 열기로 여세요.
file-is-hunt = { $file }: 멈춘 사냥만 든 파일이에요. 기록 내보내기로 만든 파일을 고르세요.
file-is-settings = { $file }: 설정만 든 파일이에요.
hunt-diverged =
    이 사냥은 저장할 때와 다르게 복원됐어요. 복원된 데서부터 이어 해요.

    { $kept }
sign-unsaved = 저장하지 못했어요. 계속 시도 중이에요.
sign-blocked = 여기서는 저장되지 않아요. 내보내서 보관하세요.
sign-sandbox = 연습장: 저장되지 않아요
ask-quit-unsaved = 최근 기록을 저장하지 못했어요. 설정의 기록 내보내기로 보관할 수 있어요. 그래도 끝낼까요?
elsewhere-stopped = 다른 창에서 게임을 하고 있어요. 여기서 한 것은 먼저 저장했어요.
elsewhere-waiting = 다른 창에 게임이 열려 있어요. 그 창이 저장을 마치거나 닫히면 여기서 시작해요.
play-here = 여기서 하기
save-restored =
    저장 파일을 읽을 수 없어서 백업을 불러왔어요.

    { $cause }
save-lost =
    저장 파일을 읽을 수 없고 쓸 만한 백업도 없어서 새로 시작해요.

    { $cause }
save-kept = 손상된 파일은 이 이름으로 남겨 뒀어요: { $file }
no-storage =
    여기서는 기록을 저장할 수 없어요. 플레이는 할 수 있지만 나가면 기록이 사라져요. 남기려면 설정에서 기록 내보내기를 눌러 주세요.

    { $cause }
save-untouched =
    쓸 수 없는 저장 파일이 있어서 그대로 두었어요. 플레이는 할 수 있지만 이 파일에는 저장되지 않아요.

    { $cause }

## Normal: preparing and the battle

card-monsters-hp = 요괴 { $count }마리 (체력 { $hp })
card-champion-hp = 마지막엔 { $name } (체력 { $hp })
card-defence = 방어 { $defence } (내 공격 { $attack })
begin = 시작
loadout = 채비
help = 도움말
prepare-hint = 무기를 다른 받침대로 끌어서 옮길 수 있어요.
prepare-spend = 신당에 들르면 더 강해질 수 있어요.
prepare-moving = { $weapon }: 받침대를 고르세요
banner-resonance = 공명!
toast-chest = 보물 상자를 얻었어요! 무기 진화에 쓸 수 있어요.
toast-captured = { $name } 포획!
toast-escaped = 놓쳤어요!
hint-guard = 보호막이에요! 금빛 부적을 터치해 마나를 얻으세요.
hint-capture = 호리병 표시가 뜬 요괴를 터치하세요.
hint-down = 쓰러졌어요! 잠시 무기와 카드를 못 써요.
refusal-not-ready = 아직 쓸 수 없어요.
refusal-no-mana = 마나가 모자라요.
refusal-no-target = 맞힐 수 있는 요괴가 없어요.
refusal-silenced = 수호자가 쓰러지거나 얼어 있을 때는 쓸 수 없어요.
refusal-too-strong = 아직 너무 강해서 포획할 수 없어요.
action-first-card = 카드 1
action-second-card = 카드 2
action-third-card = 카드 3
action-soul = 영혼 기술
action-capture = 포획
action-summon = 소환
other-controls = 더 보기

## Loadout

shelf-count = { $shelf } { $taken }/{ $room }
offer-choose = 데려가기
offer-take = 장착
offer-leave = 빼기
offer-buy = 구매 { $gold }
offer-forge = 강화 { $gold }
offer-level-up = 레벨 업
offer-refund = 환불
offer-evolve = 진화
denial-unavailable = 지금은 할 수 없어요.
denial-no-gold = 엽전이 모자라요.
denial-no-room = 빈칸이 없어요. 먼저 하나를 빼세요.
denial-needs-top-level = 먼저 8레벨이 되어야 해요.
denial-needs-passive = 먼저 짝이 되는 패시브를 사세요.
denial-needs-chest = 정예나 보스가 주는 보물 상자가 필요해요.
fact-mana = 마나 { $mana }
fact-damage = 위력 { $amount }
fact-block = 방벽 { $amount }
fact-heal = 회복 { $amount }
fact-cooldown = { $seconds }초마다
fact-range = 사거리 { $range }
fact-evolution = { $evolved } 진화 조건: 8레벨, { $passive }, 상자 1개 (보유 { $chests })
fact-shots = { $count }발
fact-targets = 최대 { $count }마리
fact-evolves = { $weapon } 진화 재료
fact-weapon = 기본 무기: { $weapon }
fact-captured = 포획 { $count }회
fact-uncaptured = 아직 포획하지 못했어요
fact-champion = 정예 요괴예요. 옆의 표시가 다음 행동을 알려 줘요.
stat-max-hp = 체력
stat-attack = 공격
stat-defence = 방어
stat-crit-chance = 치명타 확률
stat-crit-damage = 치명타 피해
stat-power = 위력
stat-area = 범위
stat-range = 사거리
stat-cooldown = 대기 시간
stat-duration = 지속 시간
stat-push = 밀치기
stat-extra = 발사 수
stat-pierce = 관통
stat-mana-rate = 마나 회복
stat-capture-chance = 포획 확률
stat-coins = 엽전
stat-soul-xp = 영혼 경험치

## Wardens

name-warden-shaman = 무당
about-warden-shaman = 춤사위로 모든 범위 공격을 넓혀요.
name-warden-exorcist = 퇴마사
about-warden-exorcist = 영체 방패가 전투마다 첫 피해를 막아 줘요.
name-warden-general = 장군
about-warden-general = 쉽게 쓰러지지 않고, 터치 공격도 더 강해요.
name-warden-scholar = 선비
about-warden-scholar = 카드가 더 세고, 마나도 빨리 차요.

## Cards

name-card-war-leap = 워 리프
about-card-war-leap = 요괴 하나를 치고 방벽을 얻어요.
name-card-brandish = 브랜디시
about-card-brandish = 요괴 하나를 크게 베어요.
name-card-venom-needle = 독침
about-card-venom-needle = 요괴 하나를 중독시키고 방어를 깎아요.
name-card-thunderclap = 천둥
about-card-thunderclap = 주변의 요괴를 기절시켜요.
name-card-fire-pot = 불항아리
about-card-fire-pot = 터진 자리에 불길을 남겨요.
name-card-chain-lightning = 연쇄 번개
about-card-chain-lightning = 요괴 하나를 치고 다른 요괴로 튀어요.
name-card-war-drum = 진군 북
about-card-war-drum = 잠시 공격이 오르고 양기가 차요.
name-card-arrow-rain = 화살 비
about-card-arrow-rain = 넓은 곳에 화살이 쏟아져요.
name-card-stone-wall = 돌담
about-card-stone-wall = 두꺼운 방벽을 세워요.
name-card-gale-fan = 파초선
about-card-gale-fan = 요괴 무리를 왔던 길로 날려 보내요.
name-card-herb-tonic = 탕약
about-card-herb-tonic = 수호자의 체력을 채워요.
name-card-meditation = 명상
about-card-meditation = 마나를 얻고 음기 쪽으로 기울어요.
name-card-frost-seal = 서리 봉인
about-card-frost-seal = 넓은 곳의 요괴를 느리게 해요.
name-card-reapers-writ = 저승 명부
about-card-reapers-writ = 주변의 다친 일반 요괴를 거두어 가요.
name-card-rally = 독려
about-card-rally = 잠시 무기가 훨씬 빨리 공격해요.
name-card-mirror-ward = 명두 거울
about-card-mirror-ward = 날아오는 저주를 없애고 다음 피해를 막아요.
name-card-tiger-pounce = 호랑이 도약
about-card-tiger-pounce = 요괴 하나를 덮쳐요. 처치하면 마나를 조금 돌려받아요.
name-card-guardian-post = 장승
about-card-guardian-post = 땅을 울려 요괴를 늦추는 장승을 세워요.

## Weapons

name-weapon-talisman = 부적
about-weapon-talisman = 요괴를 끝까지 쫓아가는 부적이에요.
name-weapon-chain-talisman = 연쇄 부적
about-weapon-chain-talisman = 요괴에서 요괴로 옮겨 다녀요.
name-weapon-bell = 방울
about-weapon-bell = 방울 소리로 주변 요괴를 공격해요.
name-weapon-great-rite = 굿판
about-weapon-great-rite = 넓게 퍼지며 방어까지 깎아요.
name-weapon-club = 육모방망이
about-weapon-club = 앞의 요괴를 후려쳐 밀어내요.
name-weapon-moon-blade = 월도
about-weapon-moon-blade = 크게 베며 꿰뚫는 초승달을 날려요.
name-weapon-brush = 붓
about-weapon-brush = 먹물이 요괴를 꿰뚫고 느리게 해요.
name-weapon-four-letter-idiom = 사자성어
about-weapon-four-letter-idiom = 네 줄기 먹물을 부채꼴로 뿌려요.
name-weapon-torch = 횃불
about-weapon-torch = 던진 자리에 불을 붙여요.
name-weapon-arson = 방화
about-weapon-arson = 불항아리 셋을 길 위에 흩뿌려요.
name-weapon-crossbow = 쇠뇌
about-weapon-crossbow = 느리지만 아주 멀리까지 세게 쏘아요.
name-weapon-singijeon = 신기전
about-weapon-singijeon = 터지는 불화살을 한꺼번에 쏘아요.
name-weapon-wind-horn = 풍각
about-weapon-wind-horn = 긴 돌풍으로 요괴를 밀어내요.
name-weapon-typhoon = 태풍
about-weapon-typhoon = 회오리가 요괴를 쫓아다니며 붙잡아요.
name-weapon-ginseng = 산삼
about-weapon-ginseng = 방어를 무시하는 독을 퍼뜨려요.
name-weapon-miasma = 장독
about-weapon-miasma = 지나는 요괴를 모두 중독시키는 안개예요.
name-weapon-goblin-fire = 도깨비불
about-weapon-goblin-fire = 불꽃이 받침대 둘레를 돌아요.
name-weapon-ghost-fire-dance = 귀화난무
about-weapon-ghost-fire-dance = 불꽃이 소용돌이치며 멀리 퍼져요.
name-weapon-twin-blades = 쌍칼
about-weapon-twin-blades = 가까운 요괴를 빠르게 두 번 베어요.
name-weapon-swallow-strike = 비연합
about-weapon-swallow-strike = 두 칼날이 날아갔다 돌아와요.
name-weapon-haegeum = 해금
about-weapon-haegeum = 먼 곳의 무리를 가락으로 느리게 해요.
name-weapon-hells-song = 지옥곡
about-weapon-hells-song = 죽어 가는 요괴의 숨까지 거두어요.
name-weapon-sling = 돌팔매
about-weapon-sling = 돌을 던져 가끔 기절시켜요.
name-weapon-thousand-stones = 천석투
about-weapon-thousand-stones = 넓은 곳에 바위를 퍼부어요.

## Passives

name-passive-ink = 먹물
about-passive-ink = 무기가 더 세져요.
name-passive-salt = 소금
about-passive-salt = 모든 범위가 넓어져요.
name-passive-chain = 쇠사슬
about-passive-chain = 요괴를 더 멀리 밀어내요.
name-passive-hanji = 한지
about-passive-hanji = 다음 카드가 더 빨리 들어와요.
name-passive-oil = 기름
about-passive-oil = 불길, 둔화, 아군이 더 오래 가요.
name-passive-gunpowder = 화약
about-passive-gunpowder = 치명타가 더 세져요.
name-passive-wind-chime = 풍경
about-passive-wind-chime = 무기가 더 멀리 닿아요.
name-passive-viper = 독사
about-passive-viper = 터치가 가끔 요괴를 중독시켜요.
name-passive-flint = 부싯돌
about-passive-flint = 치명타가 더 자주 터져요.
name-passive-leather-strap = 가죽끈
about-passive-leather-strap = 무기가 더 자주 공격해요.
name-passive-rosin = 송진
about-passive-rosin = 마나가 더 빨리 차요.
name-passive-pouch = 주머니
about-passive-pouch = 쏘는 무기가 한 발을 더 쏘아요.

## Souls

name-soul-yi-sun-sin = 이순신
about-soul-yi-sun-sin = 성문에서 학익진 포격을 퍼부어요.
name-soul-jeon-woo-chi = 전우치
about-soul-jeon-woo-chi = 함께 싸우는 분신을 불러내요.
name-soul-hwang-jin-i = 황진이
about-soul-hwang-jin-i = 요괴를 홀려 되돌아가게 해요.
name-soul-im-kkeok-jeong = 임꺽정
about-soul-im-kkeok-jeong = 돌아오는 도끼를 던져요. 처치하면 엽전이 나와요.

## How monsters fight

name-behaviour-chase = 돌격
about-behaviour-chase = 성문으로 곧장 걸어와요.
name-behaviour-fast-chase = 질주
about-behaviour-fast-chase = 성문으로 빠르게 달려와요.
name-behaviour-teleport = 순간 이동
about-behaviour-teleport = 사라졌다가 성문 가까이에 나타나요.
name-behaviour-swarm = 무리
about-behaviour-swarm = 여럿이 모일수록 빨라져요.
name-behaviour-ranged = 원거리
about-behaviour-ranged = 수호자에게 저주를 던져요. 터치해서 떨어뜨리세요.
name-behaviour-summoner = 소환사
about-behaviour-summoner = 졸개를 불러요. 쓰러뜨리면 졸개도 사라져요.
name-trick-court = 호위
about-trick-court = 왕관 표시가 있는 호위부터 처치하세요!
name-trick-clones = 여우 분신
about-trick-clones = 그림자가 있는 쪽이 진짜예요. 진짜를 치세요!
name-trick-riposte = 철문
about-trick-riposte = 닫힌 문은 반격해요. 열릴 때까지 기다리세요!
name-trick-pearl = 여의주
about-trick-pearl = 용이 떨어질 때까지 여의주를 터치하세요!
name-trick-swords = 삼도
about-trick-swords = 칼을 번호 순서대로 터치하세요!
name-trick-ice = 혹한
about-trick-ice = 얼음이 카드와 무기를 막아요. 터치해서 깨뜨리세요!
name-trick-shades = 굶주린 그림자
about-trick-shades = 그림자가 닿으면 보스가 회복해요. 그 전에 터치하세요!
name-trick-trial = 심판
about-trick-trial = 붉은 죄인만 터치하세요. 흰 영혼은 안 돼요!
name-twist-wind = 바람
about-twist-wind = 떨어지는 요괴가 흔들리고, 돌풍에 빨라져요.
name-twist-fog = 안개
about-twist-fog = 무기는 안개 속을 못 봐요. 터치는 닿아요.
name-twist-flank = 기습
about-twist-flank = 몇몇 요괴가 성문 가까이에 떨어져요.

## Help

name-difficulty-normal = 보통
about-difficulty-normal = 반격하는 요괴를 터치, 카드, 무기로 막아요.
name-difficulty-classic = 클래식
about-difficulty-classic = 도전 모드예요. 손끝만으로 성문을 지켜 내세요.
name-balance-extreme-yang = 극양
about-balance-extreme-yang = 공격이 세 배가 되고 영혼이 곧바로 기술을 써요.
name-balance-extreme-yin = 극음
about-balance-extreme-yin = 피해를 받지 않고, 다음 영혼 기술의 범위가 두 배가 돼요.
name-balance-yang = 양
about-balance-yang = 공격력이 오르고 방어력이 낮아져요. 영혼 기술도 세져요.
name-balance-yin = 음
about-balance-yin = 방어력이 오르고 공격력이 낮아져요. 영혼 기술이 빨리 돌아와요.
name-balance-harmony = 조화
about-balance-harmony = 가운데에서는 체력을 비롯한 모든 능력이 오르고, 영혼이 경험치를 더 얻어요.
name-guide-damage = 피해
about-guide-damage = 피해는 내 공격에서 요괴의 방어를 뺀 값에 위력을 곱한 만큼이에요. 터치의 위력은 1이고 치명타는 두 배예요. 레벨이 오르면 공격도 올라요.
name-guide-warden = 수호자
about-guide-warden = 성벽 위의 수호자에게 저주가 날아와요. 터치해서 떨어뜨리세요. 체력이 0이 되면 잠시 무기와 카드가 멈춰요.
name-guide-block = 방벽
about-guide-block = 방벽은 성과 수호자 대신 피해를 받아요. 몇 초 뒤 사라지니 때맞춰 세우세요.
name-guide-statuses = 상태 효과
about-guide-statuses = 독은 방어와 상관없이 매초 피해를 줘요. 기절한 요괴는 멈춰요. 공격 강화는 수호자를 세게, 요괴를 빠르게 해요.
name-guide-intents = 다음 행동
about-guide-intents = 정예와 보스 옆의 표시는 다음 행동이에요. 공격, 방벽, 소환, 분노가 있고 왕관은 그 보스만의 기술이에요.
name-guide-bosses = 보스
about-guide-bosses = 보스는 세 단계로 싸우고, 단계가 바뀔 때마다 보호막을 둘러요. 고유 기술을 풀면 기절하고 약해져요.
name-guide-cards = 카드
about-guide-cards = 카드를 끌어다 놓으세요. 그냥 누르면 가장 급한 요괴에게 써요. 카드에 드는 마나는 저절로 차요. 처음 깬 라운드마다 새 카드를 받거나 카드의 단계를 올려요.
name-guide-weapons = 무기
about-guide-weapons = 무기는 저절로 싸워요. 전투 전에 다른 받침대로 끌어서 옮길 수 있어요. 대장장이에게 강화하고, 언제든 전액 환불받아요.
name-guide-passives = 패시브
about-guide-passives = 장착하면 효과가 계속돼요. 보물 상자가 있으면 짝이 되는 8레벨 무기를 진화시켜요. 구미호가 팔아요.
name-guide-souls = 영혼
about-guide-souls = 영혼을 끌어다 놓으면 기술을 써요. 요괴를 처치해 공명이 가득 차면 영혼이 강해져요.
name-guide-gauge = 음양
about-guide-gauge = 요괴를 처치하면 양으로 기울어 공격력이, 맞거나 시간이 흐르면 음으로 기울어 방어력이 올라요. 게이지가 끝에 닿으면 큰 힘이 터져요.
name-guide-capture = 포획
about-guide-capture = 호리병을 누르고 체력이 절반 이하인 요괴를 터치하세요. 우클릭도 돼요. 마나가 들고 실패할 수도 있어요. 보스는 한 번 이긴 뒤에 포획돼요.
name-guide-summon = 소환
about-guide-summon = 전투마다 한 번, 포획한 요괴가 함께 싸워요. 도감에서 고르세요.

## Rewards

prepare-gear = 채비에 더 좋은 장비가 있어요.
result-damage = 피해 비중
reward-title = 카드를 고르세요
reward-help = 카드는 전투에서 쓰는 기술이에요. 처음 깬 보상으로 한 장 받으세요.
reward-new = (새 카드)
reward-rank = ({ $rank }단계로)
notice-achievement = 업적: { $name }
amount-gold = 엽전 { $count }
amount-honbaek = 혼백 { $count }
why-not-cleared = 먼저 이 라운드를 { $difficulty } 난이도로 깨세요.
why-on-hunt = 잠시 멈춘 밤 사냥에 가져간 물건이에요.
why-only-in-battle = 전투 중에 가방을 열어 쓰세요.
why-cooling-down = 다음 물건은 { $seconds }초 뒤에 쓸 수 있어요.
name-difficulty-heroic = 영웅
about-difficulty-heroic = 요괴가 더 질기지만 보상과 장비가 더 좋아요.
name-difficulty-nightmare = 악몽
about-difficulty-nightmare = 가장 질긴 요괴와 가장 큰 보상이 기다려요.

## Guides

guide-skip = 안내 그만 보기
line-cards = 카드가 생겼어요! 누르거나 요괴 위로 끌어 보세요.
line-hub = 신당이 열렸어요. 엽전으로 더 강해져 보세요.
line-weapons = 첫 무기예요! 저절로 싸우고, 끌어서 옮길 수 있어요.
line-relics = 유물을 얻었어요! 이제 모든 전투에서 힘이 돼요.
line-gear = 장비를 주웠어요. 여기서 착용하세요.
line-passives = 구미호가 패시브를 팔아요. 장착하면 효과가 계속돼요.
line-consumables = 구미호가 전투에서 쓸 음식과 부적을 팔기 시작했어요.
line-bag = 가방을 열어 물건을 쓰세요. 그동안 전투는 멈춰요.
line-souls = 영웅의 영혼이 함께해요. 눌러서 기술을 쓰세요.
line-gauge = 처치하면 양이 차서 공격이, 맞으면 음이 차서 방어가 올라요.
line-capture = 호리병을 누르고 다친 요괴를 터치하면 포획해요.
line-summon = 전투마다 한 번, 포획한 요괴를 불러내세요.
line-shrine = 별을 모아 혼백이 쌓였어요. 서낭당에 바쳐 보세요.
line-curses = 저승사자가 왔어요. 저주를 받으면 혼백이 불어나요.
line-harder = 영웅 난이도가 열렸어요. 지도에서 깬 라운드를 골라 보세요.
name-guide-hub = 신당
about-guide-hub = 지도에서 바로 갈 수 있어요. 식구들이 물건을 팔고 무기를 벼려 줘요. 나아갈수록 식구가 늘어요.
name-guide-relics = 유물
about-guide-relics = 정예 요괴가 난이도마다 한 번씩 줘요. 칸을 차지하지 않고 늘 효과가 있어요. 다 모으면 엽전을 받아요.
name-guide-gear = 장비
about-guide-gear = 요괴가 수호자와 영혼의 장비를 떨어뜨려요. 귀할수록 효과가 많고, 전설 장비는 세트를 이뤄요. 괄호 안은 지금 장비와의 차이예요.
name-guide-consumables = 소모품
about-guide-consumables = 구미호가 팔아요. 수호자를 회복하거나 강하게 해요. 하나를 쓰면 잠시 기다려야 해요.
name-guide-bag = 가방
about-guide-bag = 전투 중에 열어 물건을 써요. 가득 차도 잃는 것은 없어요. 다른 것을 버리거나 분해할 때까지 기다려요.
name-guide-shrine = 혼백
about-guide-shrine = 새 별을 얻을 때마다 혼백이 쌓이고, 어려울수록 더 많아요. 서낭당에서 축복을 받고, 언제든 공짜로 돌려받아요.
name-guide-curses = 저주
about-guide-curses = 전투가 어려워지는 대신 혼백이 몇 곱절이 돼요. 이미 깬 라운드는 최고 기록보다 늘어난 만큼 받아요.
name-guide-harder = 난이도
about-guide-harder = 보통으로 깬 라운드는 영웅으로, 영웅으로 깬 라운드는 악몽으로 도전할 수 있어요. 별은 따로 모아요.

## The hub

hub = 신당
hub-fight = { $round } 출전
name-resident-grandmother = 할머니
resident-grandmother-0 = 왔느냐, 아가. 앉거라. 오늘은 누구와 함께 가겠느냐?
resident-grandmother-1 = 나도 그 성문을 마흔 해나 지켰지. 주로 빗자루로 말이다.
resident-grandmother-2 = 졌다고? 번 것은 그대로 남는단다. 밥 먹고 다시 가 보거라.
resident-grandmother-3 = 늘 성문에 가장 가까운 놈부터 치는 게야.
name-resident-gumiho = 구미호
resident-gumiho-0 = 처음 뵙네요! 요즘은 간 말고 엽전만 받아요. 구경하세요.
resident-gumiho-1 = 협곡의 여우요? 모르는 사이예요. 뭐, 사촌이긴 하지만.
resident-gumiho-2 = 덱이 얇을수록 좋은 카드가 자주 돌아온답니다.
resident-gumiho-3 = 꼬리는 아홉이어도 외상은 하나도 없어요.
name-resident-blacksmith = 대장장이
resident-blacksmith-0 = 가진 걸 보여 주게. 무기에 들인 엽전은 말만 하면 돌려주지.
resident-blacksmith-1 = 8레벨에 짝이 되는 패시브와 상자면, 깜짝 놀랄 물건이 나오지.
resident-blacksmith-2 = 좋은 무기도 자리를 잘못 잡으면 장식품일 뿐이야.
resident-blacksmith-3 = 쇠는 맞을수록 단단해지지. 자네도 그렇고.
name-resident-reaper = 저승사자
resident-reaper-0 = 놀라지 마라. 너는 명부에 없다. 내기를 하러 왔을 뿐.
resident-reaper-1 = 저주가 무거울수록 혼은 밝게 타는 법.
resident-reaper-2 = 버거우냐? 공짜로 거둬 주마. 나는 모질지 않다. 제때 올 뿐이지.
resident-reaper-3 = 내가 여기서 쉬는 건 염라대왕께 비밀이다.
name-resident-shrine = 서낭당
resident-shrine-0 = 별이 참 밝구나! 그 빛을 조금 나눠 주면 축복을 내려 줄게.
resident-shrine-1 = 돌 하나에 소원 하나. 맨 위의 돌은 흔들리니 조심해.
resident-shrine-2 = 마음이 바뀌었니? 다 돌려줄게. 삐치지 않아.
resident-shrine-3 = 지나온 라운드에도 아직 못 딴 별이 숨어 있어.
name-shelf-wardens = 수호자
about-shelf-wardens = 성문에 설 수호자를 고르세요.
name-shelf-cards = 덱
about-shelf-cards = 카드를 골라 보세요. 체크된 카드가 덱에 들어 있어요.
name-shelf-weapons = 무기
about-shelf-weapons = 무기를 골라 보세요. 체크된 무기가 전투에 나가요.
name-shelf-passives = 패시브
about-shelf-passives = 효과가 계속돼요. 체크된 패시브를 전투에 가져가요.
name-shelf-souls = 영혼
about-shelf-souls = 함께할 영혼을 고르세요.
name-shelf-consumables = 소모품
about-shelf-consumables = 전투 중에 가방에서 꺼내 써요.
name-shelf-forge = 장비
about-shelf-forge = 강화하면 레벨이 올라요. 제련하면 효과가 늘고, 끝내 세트 장비가 돼요. 환불은 안 돼요.
name-shelf-bag = 가방
about-shelf-bag = 물건을 골라 보세요. 빨간 표시가 붙은 장비는 지금 것보다 좋아요.
name-shelf-worn = 착용 장비
about-shelf-worn = 장비를 고르세요. 주인을 고르면 합계가 보여요.
name-shelf-presets = 채비 저장
about-shelf-presets = 채비를 통째로 저장해 두고 언제든 바꿔요.
name-shelf-relics = 유물
about-shelf-relics = 정예 요괴가 주고, 늘 효과가 있어요.
name-shelf-codex = 도감
about-shelf-codex = 모든 요괴와 그 싸움법이 적혀 있어요.
name-shelf-achievements = 업적
about-shelf-achievements = 업적과 그 보상이에요.
name-shelf-curses = 저주
about-shelf-curses = 전투가 어려워지는 대신 별의 혼백이 불어나요. 라운드는 최고 기록을 넘는 만큼만 줘요.
name-shelf-blessings = 축복
about-shelf-blessings = 별을 모아 얻은 혼백을 바치면 영원히 강해져요.
name-shelf-help = 도움말
about-shelf-help = 궁금한 것을 고르세요.
preset = 채비 { $number }
offer-use = 사용
offer-drop = 버리기
offer-scrap = 분해
offer-scrap-spares = 여분 분해
offer-wear-best = 자동 착용
offer-refine = 제련 { $gold }
offer-bless = 바치기 { $honbaek }
offer-respec = 모두 회수
offer-save = 저장
offer-switch = 불러오기
offer-accept = 받기
offer-lift = 거두기
ask-discard = { $name }: 정말 버릴까요? 되찾을 수 없어요.
ask-scrap = { $name }: 분해해서 재료로 만들까요?
ask-scrap-spares = 여분의 장비 { $count }개를 분해할까요? 착용한 것, 저장한 채비에 든 것, 부위마다 가장 좋은 것, 세트 장비는 남겨요.
ask-in-preset = 저장한 채비 { $numbers }에 든 장비예요.
ask-overwrite-preset = 채비 { $number }의 내용을 지금 차림으로 바꿀까요?
ask-unmount = 무기 칸이 하나 줄어서 이 무기는 두고 가요: { $weapon }. 그래도 할까요?
denial-no-materials = 재료가 모자라요. 요괴에게서 얻거나 장비를 분해하세요.
denial-no-honbaek = 혼백이 모자라요. 별을 더 모으세요.
denial-bag-full = 가방이 가득 찼어요. 먼저 버리거나 분해하세요.
denial-key-item = 소중한 물건이라 버릴 수 없어요.
denial-worn = 먼저 장비를 벗으세요.
denial-slot-locked = 영혼의 레벨이 낮아 아직 그 칸이 열리지 않았어요.
denial-nothing-better = 이미 가장 좋은 장비를 착용했어요.
denial-better-waits = 더 좋은 장비가 자리를 기다려요. 먼저 버리거나 분해하세요.
denial-nothing-spare = 여분의 장비가 없어요.
fact-rank = { $rank }/{ $top }단계
fact-scoped = { $scope } { $stat }
fact-gear = { $rarity } 등급 { $slot }, 레벨 { $level }
fact-soul-gear = 영혼용 { $gear }
fact-set = { $set } { $pieces }개 착용. { $bonuses }
fact-owned = 가방에 { $count }개
fact-waiting = 가방에 자리가 나기를 기다려요.
fact-sold = 신당에서 { $resident }에게 살 수 있어요.
fact-forge-fee = 강화 재료: { $materials }
fact-refine-fee = 제련 재료: { $materials }
fact-empty-slot = 비어 있어요. 가방에서 장비를 착용하세요.
fact-locked-slot = 영혼이 { $level }레벨이 되면 열려요.
fact-locked-away = 지금은 효과가 없어요. 이 영혼은 아직 이 칸을 못 써요.
fact-cursed-round =
    { $honbaek ->
        [0] 저주 { $count }개. 여기서 더 받을 혼백은 없어요.
       *[other] 저주 { $count }개. 별 셋이면 혼백 { $honbaek }.
    }
fact-cursed-hunt = 저주 { $count }개
fact-next = 다음 단계: { $change }
fact-honbaek = 지금 받은 저주로 별의 혼백 { $times }배. 깬 라운드는 최고 기록을 넘는 만큼만 줘요.
fact-reward = 보상: { $reward }
fact-relic = 아직 찾지 못했어요. 정예 요괴가 갖고 있어요.
fact-empty-preset = 비어 있어요. 저장하면 수호자, 영혼, 덱, 무기, 패시브, 장비를 기억해요.
fact-nothing-worn = 아직 장비가 없어요.
stat-resonance = 공명
stat-dodge = 회피
stat-speed = 민첩
stat-stability = 음양 안정
stat-monster-speed = 요괴 속도
stat-monster-attack = 요괴 공격
stat-monster-defence = 요괴 방어
stat-monster-hp = 요괴 체력
stat-xp = 경험치
stat-gold = 엽전
stat-honbaek = 혼백
stat-luck = 전리품
stat-weapon-slots = 무기 칸
stat-choices = 선택지
scope-taps = 터치
scope-cards = 카드
scope-weapons = 무기
scope-soul = 영혼
scope-summon = 소환수
scope-relics = 유물

## Gear

rarity-normal = 일반
rarity-magic = 마법
rarity-rare = 희귀
rarity-legendary = 전설
slot-head = 모자
slot-body = 옷
slot-feet = 신발
slot-accessory = 장신구
slot-special = 특수 장비
name-set-exorcist = 퇴마구
about-set-exorcist = 2개: 부적 피해 +20%. 4개: 부적이 저절로 진화.
name-set-shaman = 무당복
about-set-shaman = 2개: 범위 +15%. 4개: 극음에서 30% 회복.
name-set-general = 장군갑
about-set-general = 2개: 체력 +30%. 4개: 극양에서 5초 무적.
name-set-scholar = 문관복
about-set-scholar = 2개: 경험치 +25%. 4개: 선택지가 넷.
name-set-admiral = 충무공
about-set-admiral = 이순신 15레벨부터 3개: 포탄 관통. 5개: 명량.
name-set-sage = 도사
about-set-sage = 전우치 15레벨부터 3개: 분신 둘 추가. 5개: 천변만화.
name-set-muse = 명기
about-set-muse = 황진이 15레벨부터 3개: 범위 두 배. 5개: 요괴가 우리 편으로.
name-set-outlaw = 의적
about-set-outlaw = 임꺽정 15레벨부터 3개: 엽전 두 배. 5개: 엽전 폭풍.
name-gear-plain-head = 패랭이
name-gear-plain-body = 누비 배자
name-gear-plain-feet = 짚신
name-gear-plain-accessory = 호패
name-gear-plain-special = 낫
name-gear-spirit-head = 혼령 복건
name-gear-spirit-body = 혼령 저고리
name-gear-spirit-feet = 혼령 버선
name-gear-spirit-accessory = 혼령 곡옥
name-gear-spirit-special = 혼령 초롱
name-gear-exorcist-head = 퇴마 삿갓
name-gear-exorcist-body = 퇴마 장삼
name-gear-exorcist-feet = 복숭아나무 나막신
name-gear-exorcist-accessory = 벽사 염주
name-gear-exorcist-special = 사인검
name-gear-shaman-head = 홍갓
name-gear-shaman-body = 색동 무복
name-gear-shaman-feet = 방울 춤신
name-gear-shaman-accessory = 명두
name-gear-shaman-special = 삼지창
name-gear-general-head = 장군 투구
name-gear-general-body = 두정갑
name-gear-general-feet = 장군 목화
name-gear-general-accessory = 호랑이 요대
name-gear-general-special = 편곤
name-gear-scholar-head = 흑립
name-gear-scholar-body = 선비 도포
name-gear-scholar-feet = 태사혜
name-gear-scholar-accessory = 대모 안경
name-gear-scholar-special = 서책과 붓
name-gear-admiral-head = 충무공 투구
name-gear-admiral-body = 두석린갑
name-gear-admiral-feet = 수화자
name-gear-admiral-accessory = 거북선 패
name-gear-admiral-special = 각궁
name-gear-sage-head = 옥 상투관
name-gear-sage-body = 바람 도복
name-gear-sage-feet = 구름신
name-gear-sage-accessory = 호리병
name-gear-sage-special = 태극 부채
name-gear-muse-head = 매화 가체
name-gear-muse-body = 매화 치마저고리
name-gear-muse-feet = 꽃신
name-gear-muse-accessory = 나비 노리개
name-gear-muse-special = 거문고
name-gear-outlaw-head = 붉은 머리띠
name-gear-outlaw-body = 호피 조끼
name-gear-outlaw-feet = 설피 털신
name-gear-outlaw-accessory = 엽전 꾸러미
name-gear-outlaw-special = 큰 도끼

## Items and relics

name-item-rice-cake = 송편
about-item-rice-cake = 수호자의 체력을 크게 회복해요.
name-item-herb-tea = 쌍화차
about-item-herb-tea = 마나를 곧바로 채워요.
name-item-ward-charm = 액막이 부적
about-item-ward-charm = 성과 수호자에게 올 피해를 잠시 막아요.
name-item-rice-wine = 막걸리
about-item-rice-wine = 잠시 공격이 올라요.
name-item-incense = 향
about-item-incense = 잠시 무기가 더 빨리 공격해요.
name-item-iron = 무쇠
about-item-iron = 대장장이가 장비를 강화할 때 써요.
name-item-silk = 명주
about-item-silk = 대장장이가 장비를 제련할 때 써요.
name-item-jade = 옥
about-item-jade = 가장 좋은 장비에 드는 귀한 재료예요.
name-item-house-key = 신당 열쇠
about-item-house-key = 할머니의 선물이에요. 언제든 신당에 돌아올 수 있어요.
name-item-reapers-tally = 저승 호패
about-item-reapers-tally = 저승문지기에게서 얻었어요. 저승사자는 이것을 가진 이와 거래해요.
name-item-yeomras-seal = 염라의 인장
about-item-yeomras-seal = 성을 끝까지 지켜 냈다는 증표예요.
name-relic-lucky-pouch = 복주머니
about-relic-lucky-pouch = 처치할 때 엽전을 더 받아요.
name-relic-tiger-claw = 호랑이 발톱
about-relic-tiger-claw = 치명타가 더 자주 터져요.
name-relic-demon-tile = 귀면와
about-relic-demon-tile = 처치한 요괴가 가끔 터져 주변을 다치게 해요.
name-relic-moon-jar = 달항아리
about-relic-moon-jar = 마나가 더 빨리 차요.
name-relic-jade-flute = 만파식적
about-relic-jade-flute = 피해를 입으면 가까운 요괴들이 느려져요.
name-relic-sundial = 앙부일구
about-relic-sundial = 무기가 더 자주 공격해요.
name-relic-bronze-mirror = 청동 거울
about-relic-bronze-mirror = 수호자가 가끔 공격을 피해요.
name-relic-wish-pearl = 여의주
about-relic-wish-pearl = 영혼의 공격이 세져요.
name-relic-inkstone = 벼루
about-relic-inkstone = 처치할 때 경험치를 더 받아요.
name-relic-haetae = 해태상
about-relic-haetae = 카드를 쓸 때마다 방벽을 얻어요.
name-relic-goblin-club = 도깨비 방망이
about-relic-goblin-club = 처치하면 가끔 엽전이 쏟아져요.
name-relic-hahoe-mask = 하회탈
about-relic-hahoe-mask = 터치가 가끔 요괴를 기절시켜요.
name-relic-crane-feather = 학의 깃털
about-relic-crane-feather = 처치하면 가끔 체력을 회복해요.
name-relic-rain-gauge = 측우기
about-relic-rain-gauge = 처치할 때마다 마나가 조금 고여요.
name-relic-horse-medal = 마패
about-relic-horse-medal = 카드를 빨리 뽑고 포획이 쉬워져요.
name-relic-tiger-sword = 사인검
about-relic-tiger-sword = 공격이 올라요.

## Curses and blessings

name-curse-iron-hide = 무쇠 가죽
about-curse-iron-hide = 요괴의 방어가 올라요.
name-curse-swift-feet = 날랜 발
about-curse-swift-feet = 요괴가 더 빨리 걸어요.
name-curse-thick-blood = 질긴 목숨
about-curse-thick-blood = 요괴의 체력이 늘어요.
name-curse-dry-well = 마른 우물
about-curse-dry-well = 마나가 더디게 차요.
name-curse-rusted-arms = 녹슨 무기
about-curse-rusted-arms = 무기가 드물게 공격해요.
name-curse-frail-body = 약골
about-curse-frail-body = 수호자가 쉽게 쓰러져요.
name-curse-dim-eyes = 침침한 눈
about-curse-dim-eyes = 무기가 멀리 보지 못해요.
name-curse-heavy-soul = 무거운 넋
about-curse-heavy-soul = 영혼의 기술이 더디게 돌아와요.
name-blessing-might = 힘
about-blessing-might = 모든 공격이 세져요.
name-blessing-vigour = 활력
about-blessing-vigour = 수호자의 체력이 늘어요.
name-blessing-bulwark = 철벽
about-blessing-bulwark = 수호자가 피해를 덜 받아요.
name-blessing-focus = 집중
about-blessing-focus = 마나가 더 빨리 차요.
name-blessing-fortune = 재물
about-blessing-fortune = 처치할 때 엽전을 더 받아요.
name-blessing-wisdom = 지혜
about-blessing-wisdom = 처치할 때 경험치를 더 받아요.
name-blessing-haste = 신속
about-blessing-haste = 무기가 더 자주 공격해요.
name-blessing-luck = 행운
about-blessing-luck = 장비와 재료가 더 자주 떨어져요.

## Achievements

goal-kills = 요괴 { $count }마리를 처치하세요.
goal-crits = 치명타를 { $count }번 터뜨리세요.
goal-cards-played = 카드를 { $count }장 쓰세요.
goal-soul-skills = 영혼의 기술을 { $count }번 쓰세요.
goal-tricks = 보스의 고유 기술을 { $count }번 풀어내세요.
goal-extremes = 극음이나 극양에 { $count }번 이르세요.
goal-consumables = 소모품을 { $count }개 쓰세요.
goal-gear-found = 장비를 { $count }개 주우세요.
goal-gear-upgrades = 장비를 { $count }번 강화하거나 제련하세요.
goal-curses = 저주를 { $count }개 이상 받고 라운드를 깨세요.
goal-clears = { $difficulty } 난이도에서 라운드 { $count }개를 깨세요.
goal-stars = { $difficulty } 난이도에서 별 { $count }개를 모으세요.
goal-level = { $count }레벨이 되세요.
goal-codex = 요괴를 { $count }종 이상 포획하세요.
goal-relics = 유물 { $count }개를 모으세요.
goal-cards = 카드 { $count }종을 모으세요.
goal-evolutions = 무기를 { $count }개 이상 진화시키세요.
goal-blessings = 축복을 모두 { $count }단계 받으세요.
goal-set-pieces = 한 세트의 장비 { $count }개를 착용하세요.
name-achievement-first-watch = 첫 파수
name-achievement-meadow-keeper = 초원의 파수꾼
name-achievement-halfway = 반환점
name-achievement-castle-stands = 성은 무너지지 않는다
name-achievement-hero = 영웅의 탄생
name-achievement-legend = 살아 있는 전설
name-achievement-sleepless = 잠 못 드는 밤
name-achievement-dawn = 마침내 새벽
name-achievement-bare-hands = 맨손의 달인
name-achievement-stargazer = 별 헤는 밤
name-achievement-constellation = 별자리
name-achievement-milky-way = 은하수
name-achievement-hundred = 일당백
name-achievement-thousand = 일기당천
name-achievement-myriad = 요괴들의 악몽
name-achievement-vital-spot = 급소 찌르기
name-achievement-card-sharp = 타짜
name-achievement-medium = 접신
name-achievement-riddler = 간파
name-achievement-extremes = 극과 극
name-achievement-snack = 금강산도 식후경
name-achievement-magpie = 까치의 보물
name-achievement-regular = 대장간 단골
name-achievement-cursed = 저승사자와의 거래
name-achievement-accursed = 여섯 겹의 저주
name-achievement-seasoned = 한몫하는 수호자
name-achievement-veteran = 백전노장
name-achievement-catcher = 호리병 속으로
name-achievement-naturalist = 요괴 박사
name-achievement-antiquary = 골동품 수집가
name-achievement-full-hand = 모든 패를 손에
name-achievement-reborn = 환골탈태
name-achievement-devout = 지성이면 감천
name-achievement-well-dressed = 옷이 날개
refusal-no-need = 이미 가득 차 있어요.
toast-deck-full = 덱이 가득 차서 보관했어요. 채비에서 바꿔 넣으세요.
toast-worn = 착용했어요: { $name }
ask-refund = 이 무기의 강화를 되돌릴까요? 엽전은 모두 돌려받아요.
ask-respec = 축복을 모두 되돌릴까요? 혼백은 모두 돌려받아요.
fact-material = { $name } { $count } (보유 { $owned })
fact-comes-after = { $round } 라운드를 깨면 열려요.
fact-stronger = { $percent }% 더 강해져요
fact-wider = 범위가 { $percent }% 넓어져요
fact-sooner = 다음 카드가 { $percent }% 빨리 와요
result-note-weak = 요괴의 방어가 공격을 거의 다 막았어요. 레벨, 장신구, 서낭당의 축복으로 공격을 올리세요.

## Monsters

species-imp = 잡귀
species-slime-moss = 이끼 슬라임
species-goblin = 고블린
species-wolf = 늑대
species-wisp = 도깨비불
species-skeleton = 해골
species-orc = 오크
species-slime-tide = 물결 슬라임
species-egg-ghost = 달걀귀신
species-maiden-ghost = 처녀귀신
species-slime-ember = 불씨 슬라임
species-troll = 트롤
species-reaper = 저승사자
species-great-ghost = 대귀
species-king-slime = 킹 슬라임
species-tiger-spirit = 산군
species-sand-scorpion = 모래 전갈
species-crab-general = 게 장군
species-bulgasari = 불가사리
species-frost-giant = 동장군
species-thunder-drummer = 뇌공
species-ox-warden = 우두 옥졸
species-ghost-king = 귀왕
species-thousand-year-fox = 천년 구미호
species-underworld-gatekeeper = 저승문지기
species-dragon = 용
species-samdo-master = 삼도 마스터
species-fallen-king = 타락왕
species-kings-shadow = 왕의 그림자
species-yeomra = 염라

## Stages

stage-meadow = 초원과 산
stage-canyon = 협곡
stage-desert = 사막
stage-sea = 바다
stage-volcano = 화산
stage-ice = 얼음 성
stage-heaven = 천국
stage-hell = 지옥

## Night Hunt

hunt-name = 밤 사냥
hunt-clock = 사냥
hunt-last-boss = 보스!
hunt-won = 동이 텄어요!
hunt-lost = 밤에 삼켜졌어요.
hunt-home = 신당으로
hunt-tally = 레벨 { $level }, { $kills }마리 처치
hunt-time = 버틴 시간 { $time }
best-time = 최고 기록 { $time }
suspend = 저장하고 나가기
give-up = 포기하기
ask-give-up = 사냥을 끝낼까요? 패배로 처리되지만, 버틴 만큼의 보상과 주운 물건은 남아요.
hint-walk-keys = { $keys } 키나 끌기로 걸어요. 무기는 저절로 싸우니 구슬을 모으세요!
hint-walk-touch = 아무 데나 끌어서 걸어요. 무기는 저절로 싸우니 구슬을 모으세요!
hint-walk-pad = 스틱으로 걸어요. 무기는 저절로 싸우니 구슬을 모으세요!
banner-horde = 요괴 떼가 몰려와요!
banner-raised = { $name }: 레벨 { $level }
banner-evolved = 진화: { $name }!
level-help = 하나를 고르세요. 이번 사냥이 끝날 때까지 남아요.
level-new = (신규)
level-raised = (레벨 { $level })
level-aims = 한 번에 { $count }마리 조준
level-needs = 진화 재료: { $passive }
level-paired = ★ 레벨 8에 상자를 열면 진화해요.
level-evolves = ★ { $weapon } 진화 재료
fact-ground = 권장 { $round }  |  장비 레벨 { $level }
fact-won = 이곳에서 새벽을 맞았어요.
fact-suspended = { $time }에서 멈춘 사냥이 기다려요.
offer-hunt = 사냥 시작
offer-resume = 이어 하기
why-ground-locked = 앞 사냥터에서 먼저 이겨야 해요.
why-hunt-waits = { $ground }의 사냥이 기다려요. 먼저 끝내거나 포기하세요.
why-no-hunt = 아직 열리지 않았어요.
line-hunt = 밤 사냥이 열렸어요! 신당에서 떠날 수 있어요.
name-guide-hunt = 밤 사냥
about-guide-hunt = 걸으며 구슬을 모으고 무기를 골라 마지막 보스를 쓰러뜨리세요. 레벨 8 무기와 짝이 되는 패시브가 있으면 정예의 상자로 진화해요.
name-shelf-grounds = 밤 사냥
about-shelf-grounds = 사냥터를 고르세요. 장비와 덱, 유물은 가져가고 무기는 사냥하며 얻어요.
name-ground-hanyang = 한양 거리
about-ground-hanyang = 통금 종이 울렸어요. 10분을 버티고 귀왕을 쓰러뜨리세요.
name-ground-bamboo = 대나무숲
about-ground-bamboo = 대나무 사이에서 꼬리 아홉 달린 것이 기다려요.
name-ground-temple = 폐사찰
about-ground-temple = 스님들이 떠난 절 마당을 저승문지기가 거닐어요.
name-ground-last-road = 저승길
about-ground-last-road = 저승으로 가는 길이에요. 그 끝에서 저승문이 몸소 다가와요.
name-ground-palace = 경복궁
about-ground-palace = 타락왕이 궁궐에서 조회를 열어요.
name-ground-underworld = 저승
about-ground-underworld = 새벽이 오지 않고 모든 보스가 차례로 나와요. 버틸 수 있는 데까지 버티세요.
species-underworld-gate = 저승문
name-trick-doors = 열린 문
about-trick-doors = 문에서 요괴가 쏟아져요. 터치하거나 걸어가서 닫으세요!
stat-pull = 구슬 끌기

## The Grove

grove-tier = { $tier }단계
grove-party = { $party }조
grove-parties = 조 편성
grove-recruit = 주민
grove-waves = 습격
grove-store = 창고
grove-log = 기록
grove-parties-help = 조를 고르면 조원을 보고 순찰을 정할 수 있어요. 새 주민은 고른 조에 들어가요. 숫자 키 1~9로도 골라요.
grove-party-empty = 아직 아무도 없어요.
grove-resting = 다쳐서 나무 아래에서 쉬는 중이에요.
grove-odds = { $tier }단계 상대: { $verdict }
grove-safe = 안전
grove-risky = 위험
grove-deadly = 전멸 위기
grove-unguarded = 경비 없음
grove-stats = 체력 { $hp }/{ $most }   공격 { $attack }   방어 { $defence }
grove-xp = 경험치 { $xp }/{ $needed }. 자기 레벨까지의 장비를 써요.
grove-transfer = 조 옮기기
grove-transfer-help = { $name }의 새 조를 고르세요.
grove-back = 뒤로
grove-next = 다음
grove-ago = { $time } 전 - { $news }
grove-older = 이전 기록
grove-newer = 최근 기록
grove-wave = { $tier }단계: 체력 { $hp }, 공격 { $attack }. 전망: { $verdict }
grove-waves-help = 강한 괴물일수록 좋은 장비가 나와요.
grove-manastone = 이후의 단계는 모두 마석을 남겨요.
grove-call = { $tier }단계 부르기
grove-build-for = 마나 { $price }에 짓기
grove-asleep = 결계를 다시 넓힐 때까지 잠들어 있어요.
grove-capture = 포획
grove-take-down = 철거
grove-arena-idle = 불러낼 괴물을 고르세요. 우리나 전투에서 잡아 도감에 올린 것이어야 해요.
grove-arena-empty = 훈련할 조를 기다려요.
grove-arena-gone = 깨어 있는 대련소가 없어서 양쪽을 지켜요. 죽을 수도 있어요.
grove-arena-busy = { $party }조가 대련 중: { $name }, 한 판에 마나 { $price }. 나무의 마나 { $floor }만큼은 남겨 둬요.
grove-train = { $party }조 보내기
grove-recall = { $party }조 복귀
grove-placing = 결계 안의 빈 곳을 누르세요. 취소하면 마나를 돌려받아요.
grove-place = 여기에 짓기
grove-cancel = 취소
grove-plants = 마나 풀
grove-plants-help = 밭을 누르면 공짜로 씨를 뿌려요. 빛날 때 다시 누르면 마나를 { $mana } 얻어요.
grove-harvest = 거두기
grove-sow = 씨 뿌리기
grove-store-help = 해체소에서 나온 재료를 제작소가 써요. 남는 재료는 수레로 대장장이에게 가요. 하나를 골라 값어치를 보세요.
grove-makes = 레벨 { $level } 장비의 재료예요.
grove-fits = 주민에 맞춰 레벨 { $level }까지의 장비가 돼요.
grove-load = { $load }개 한 짐이 대장간의 { $item } 1개가 돼요(가방에 { $held }개). { $full }개가 모이면 수레가 알아서 떠나요.
grove-send = 한 짐 보내기
grove-stock = 여분 장비
grove-stock-help = 부서진 장비를 대신해요. 같은 레벨 둘은 다음 레벨 하나로 합쳐져요.
grove-piece = { $set } { $garment }: { $stat } +{ $bonus }, 남은 전투 { $fights }번
grove-no-piece = { $garment }: 아직 없음
grove-hp = 체력
grove-attack = 공격
grove-defence = 방어
grove-names = 돌쇠 꽃분 마당 순녀 바우 언년 개똥 삼월 철돌 분홍 먹쇠 달래 칠성 연이 덕배 곱단 만복 이슬 순돌 봄이
grove-guide-tree = 괴물이 결계를 때리면 나무의 마나가 줄고, 0이 되면 땅이 좁아져요. 마나는 괴물을 잡거나 풀을 길러 얻어요. 밭을 눌러 심고, 다시 눌러 거두세요.
grove-guide-folk = 주민을 부르고, 땅을 넓혀 더 많이 살게 하세요. 주민은 조를 이루어 순찰하고 알아서 싸워요. 쓰러진 주민은 돌아오지 않아요.
grove-guide-works = 해체소와 제작소를 지으세요. 사체는 재료가 되고 재료는 장비가 되어, 주민이 알아서 갖춰 입어요.
grove-guide-waves = 안전해 보이면 다음 습격을 부르세요. 남는 재료는 대장장이에게 가요. 신목 숲은 화면에 떠 있을 때만 돌아가니, 켜 두고 일하세요.
news-born = { $name } 탄생.
news-levelled = { $name } 레벨 { $level } 달성.
news-died = { $name } 전사.
news-widened = 땅을 넓혔어요.
news-shrank = 마나가 바닥나 땅이 좁아졌어요.
news-tier = { $tier }단계를 불렀어요.
news-routed = 모두 쓰러져 { $tier }단계가 돼요.
news-built = { $name } 완공.
news-captured = 도감에 등록: { $name }
news-carted = 대장간으로: { $name } 1개
why-no-tree-mana = 마나가 { $price } 필요해요. 괴물을 잡거나 풀을 거두세요.
why-no-load = 한 짐은 { $load }개예요.
why-no-building = 결계 안에 { $name }가 있어야 해요.
why-no-room = 땅이 가득 찼어요. 먼저 넓히세요.
why-party-full = 조가 가득 찼어요. 조 편성에서 다른 조를 고르세요.
why-widest = 더는 넓힐 수 없어요.
why-outside = 결계 안이 아니에요.
why-overlaps = 나무나 다른 건물과 너무 가까워요.
why-no-site = 지을 자리가 없어요. 땅을 넓히세요.
why-unripe = 아직 자라는 중이에요.
why-tree-full = 나무의 마나가 가득 찼어요. 풀은 그대로 기다려요.
why-nobody = 먼저 주민을 부르세요.
why-cage-shut = 우리가 아직 비지 않았어요.
why-no-monster = 결계 앞에 괴물이 없어요.
why-not-captured = 먼저 한 마리를 포획하세요.
why-blacksmith-full = 대장장이에게 이미 넉넉히 있어요.
why-not-now = 바뀌는 것이 없어요.
grove-widen = 넓히기
grove-build = 건설
name-guide-grove = 신목 숲
about-guide-grove = 성 뒤편의 방치형 모드예요. 화면에 떠 있는 동안 주민들이 알아서 신목을 지키고, 남는 재료를 대장장이에게 보내요.
line-grove = 신목 숲이 열렸어요. 켜 두면 대장간에 재료를 보내 줘요.
name-building-dismantler = 해체소
about-building-dismantler = 짐꾼이 사체를 날라 와 그 괴물의 재료로 해체해요.
name-building-workshop = 제작소
about-building-workshop = 재료로 장비를 만들어요. 무기, 갑옷, 나머지 순서예요.
name-building-cage = 우리
about-building-cage = 살아 있는 괴물을 누르면 포획해 도감에 올려요. 대련소에서 불러낼 수 있어요.
name-building-arena = 대련소
about-building-arena = 포획한 괴물을 마나로 불러내요. 한 조가 죽을 걱정 없이 대련해 경험치와 사체를 얻어요.
name-patrol-everywhere = 전역
about-patrol-everywhere = 양쪽을 모두 지켜요.
name-patrol-west = 서쪽
about-patrol-west = 왼쪽을 지켜요.
name-patrol-east = 동쪽
about-patrol-east = 오른쪽을 지켜요.
name-patrol-home = 대기
about-patrol-home = 나무 아래에서 싸움을 피해요.
name-patrol-arena = 대련
about-patrol-arena = 경비 대신 훈련을 해요.
name-stuff-goblin = 고블린 가죽
name-stuff-wolf = 늑대 털가죽
name-stuff-orc = 오크 엄니
name-stuff-troll = 트롤 뼈
name-stuff-manastone = 마석
name-suit-goblin = 고블린
name-suit-wolf = 늑대
name-suit-orc = 오크
name-suit-troll = 트롤
name-suit-manastone = 마석
name-garment-hat = 모자
name-garment-undershirt = 속적삼
name-garment-underpants = 속바지
name-garment-shirt = 저고리
name-garment-armour = 갑옷
name-garment-coat = 두루마기
name-garment-trousers = 바지
name-garment-greaves = 각반
name-garment-socks = 버선
name-garment-shoes = 신
name-garment-weapon = 무기
