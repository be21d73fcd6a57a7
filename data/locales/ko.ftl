game-name = 캐슬 디펜스
language-name = 한국어

## Title and map

start = 시작
settings = 설정
quit = 종료
loading = 성벽에 오르는 중…
map-stage = 스테이지 { $number } - 클래식
level = 레벨 { $level }
card-title = 라운드 { $round }
card-monsters = 요괴 { $count }마리 (각각 { $hp }번 터치)
card-limit = 제한 시간 { $time }
card-champion = 마지막엔 { $name } ({ $hp }번 터치)
card-unplayed = 아직 깨지 못했어요
card-classic = 클래식은 도전 모드예요. 손끝만으로 성문을 지켜 내세요.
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
