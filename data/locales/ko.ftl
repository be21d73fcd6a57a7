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
result-note-god = 무적 모드로 깨면 보상 없이 다음 라운드만 열려요.
result-note-watched = 구경만 한 판이라 보상은 없어요.
result-note-diverged = 다시 보기 결과가 원래 전투와 달라요.
result-next = 다음 라운드
result-finish = 엔딩 보기
retry = 재도전
watch = 다시 보기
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
card-defence = 방어 { $defence }
begin = 시작
loadout = 채비
help = 도움말
prepare-hint = 무기를 다른 받침대로 끌어서 옮길 수 있어요.
prepare-spend = 채비에서 더 강해질 수 있어요.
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
refusal-silenced = 쓰러지거나 얼어 있으면 카드를 못 써요.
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
shelf-wardens = 수호자
shelf-cards = 덱
shelf-weapons = 무기
shelf-passives = 패시브
shelf-souls = 영혼
shelf-codex = 도감
shelf-help = 도움말
offer-choose = 데려가기
offer-take = 장착
offer-leave = 빼기
offer-buy = 구매 { $gold }
offer-forge = 강화 { $gold }
offer-level-up = 레벨 업
offer-refund = 환불
offer-evolve = 진화
denial-unavailable = 지금은 할 수 없어요.
denial-no-gold = 골드가 모자라요.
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
fact-evolution = 8레벨, { $passive }, 상자({ $chests }개 보유)로 진화: { $evolved }
fact-shots = { $count }발
fact-targets = 최대 { $count }마리
fact-evolves = { $weapon } 진화 재료
fact-weapon = 기본 무기 { $weapon }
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
about-warden-general = 쉽게 쓰러지지 않고, 터치도 더 세요.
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
about-card-thunderclap = 주변의 요괴를 모두 기절시켜요.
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
about-weapon-bell = 받침대 둘레의 요괴를 모두 울려요.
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
about-balance-harmony = 한가운데에서는 모든 능력이 오르고 영혼 경험치도 늘어요.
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
about-guide-cards = 카드를 끌어다 놓으세요. 그냥 누르면 가장 급한 요괴에게 써요. 카드에 드는 마나는 저절로 차요.
name-guide-weapons = 무기
about-guide-weapons = 무기는 저절로 싸워요. 다른 받침대로 끌어서 옮길 수 있어요. 채비에서 강화하고, 언제든 전액 환불받아요.
name-guide-passives = 패시브
about-guide-passives = 장착하면 효과가 계속돼요. 보물 상자가 있으면 짝이 되는 8레벨 무기를 진화시켜요. 채비에서 사세요.
name-guide-souls = 영혼
about-guide-souls = 영혼을 끌어다 놓으면 기술을 써요. 요괴를 처치해 공명이 가득 차면 영혼이 강해져요.
name-guide-gauge = 음양
about-guide-gauge = 요괴를 처치하면 양으로 기울어 공격력이, 맞거나 시간이 흐르면 음으로 기울어 방어력이 올라요. 게이지가 끝에 닿으면 큰 힘이 터져요.
name-guide-capture = 포획
about-guide-capture = 호리병을 누르고 체력이 절반 이하인 요괴를 터치하세요. 우클릭도 돼요. 마나가 들고 실패할 수도 있어요. 보스는 한 번 이긴 뒤에 포획돼요.
name-guide-summon = 소환
about-guide-summon = 전투마다 한 번, 포획한 요괴가 함께 싸워요. 도감에서 고르세요.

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
