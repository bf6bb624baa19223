# Anmika, chapter 2: special tiles. Model-labelled.

- id: anmika-red-gold-north-tsumo
  question: What do a red five, a gold five and a north pay on a self-draw?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m12345r6p345g78s
      extracted: 北
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s}
  expect:
    han: 6
    points: {A: -7000, B: 12000, C: -4000}
    chips: {A: -7, B: 14, C: -7}
    dice: []
    section: '2'
  working: riichi, tsumo, pinfu, red, gold, north = 6 han, 4000/7000; chips 2 + 4 + 1 each

- id: anmika-ippatsu-ura-ron
  question: Who pays for ippatsu and ura dora on a ron?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 1m6z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      declared: [riichi]
    C: {}
  win:
    by: B
    tile: 9s
    from: C
    flags: [ippatsu]
  expect:
    han: 5
    points: {B: 9000, C: -8000}
    chips: {B: 3, C: -3}
  working: riichi, ippatsu, pinfu, 2 ura = 5 han 8000; chips 1 + 2 from the discarder

- id: anmika-all-star-open
  question: Does an open hand with all four coloured fives get dice?
  rules: anmika
  table: {dora: 1z2z}
  players:
    A: {}
    B:
      hand: 345r5g67p5r5g67s
      melds: [pon 222s]
    C: {}
  win: {by: B, tile: 8s, from: C}
  expect:
    han: 5
    points: {B: 8000, C: -8000}
    chips: {B: 12, C: -12}
    dice:
    - {by: B, per_hit: 70, reversed: false, shuba: false}
    section: ['2', '5']
  working: tanyao, 2 red, 2 gold = 5 han 8000; chips 2 + 2 + 4 + 4; one chance at 70

- id: anmika-four-norths
  question: What are all four norths worth?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      extracted: 北北北金北
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, from: C, gold_north: none}
  expect:
    han: 10
    points: {B: 17000, C: -16000}
    chips: {B: 4, C: -4}
    dice:
    - {by: B, per_hit: 70, reversed: false, shuba: false}
    section: '2'
  working: riichi, pinfu, norths 8 = 10 han 16000; 4 chips; one chance at 70

- id: anmika-two-springs-example
  question: What do two springs, summer and autumn pay at the win?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z1z, ura: 6z6z2z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      extracted: 春春夏秋
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s}
  expect:
    han: 3
    points: {A: -5000, B: 9000, C: -3000}
    chips: {A: -4, B: 8, C: -4}
    section: '2'
  working: 3 han, summer lifts it to mangan 3000/5000; second spring pays 4 flowers = 4 each

- id: anmika-two-springs-ura-summer-example
  question: With two springs out, what does a summer among the ura indicators pay?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 2f6z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      extracted: 春春
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, from: C}
  expect:
    han: 2
    points: {B: 5000, C: -4000}
    chips: {A: -4, B: 8, C: -4}
    section: '2'
  working: new flower 1 + second spring 3 = 4 from both; 2 han lifted to 3 han 30 fu = 4000

- id: anmika-spring-indicator
  question: What does a spring showing as a dora indicator pay a winner who holds autumn?
  rules: anmika
  table: {deposits: 1000, dora: 1f1z2z, ura: 6z6z2z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      extracted: 秋
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, from: C}
  expect:
    han: 2
    points: {B: 3000, C: -2000}
    chips: {A: -2, B: 4, C: -2}
    section: '2'
  working: 'spring counts as extracted now, with 2 flowers held: 2 from both; 2 han 2000'

- id: anmika-summer-three-han
  question: Does summer turn a three-han seven pairs into mangan?
  rules: anmika
  table: {deposits: 1000, dora: 1z1z, ura: 4z4z}
  players:
    A: {}
    B:
      hand: 99m1144p2288s337z
      extracted: 夏
      declared: [riichi]
    C: {}
  win: {by: B, tile: 7z, from: C}
  expect:
    han: 3
    points: {B: 9000, C: -8000}
    section: '2'
  working: riichi, chiitoitsu = 3 han; the next step is mangan 8000, not 4 han 25 fu

- id: anmika-summer-to-yakuman
  question: Does a sanbaiman lifted by summer earn yakuman chips or dice?
  rules: anmika
  table: {deposits: 1000, dora: 1m9p, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123789p12378s
      extracted: 夏
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, from: C}
  expect:
    han: 11
    yakuman: 0
    points: {B: 33000, C: -32000}
    chips: {B: 10, C: -10}
    dice: []
    section: '2'
  working: 11 han lifted to yakuman 32000; 10 chips from the discarder; not a true yakuman, so no dice

- id: anmika-summer-five-fold
  question: What is a self-drawn suuankou with summer worth?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 11m222888p33399s
      extracted: 夏
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s}
  expect:
    yakuman: 1
    points: {A: -21000, B: 33000, C: -11000}
    chips: {A: -7, B: 14, C: -7}
    dice:
    - {by: B, per_hit: 70, reversed: false, shuba: false}
  working: 'five mangan: 10000/20000 plus 1000 each; 7 chips each'

- id: anmika-autumn-riichi
  question: Does autumn add an ura indicator as well as a dora indicator?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z1m, ura: 6z6z9p}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      extracted: 秋
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, from: C}
  expect:
    han: 5
    points: {B: 9000, C: -8000}
    chips: {B: 1, C: -1}
    section: '2'
  working: riichi, pinfu, 2 dora and 1 ura from the third pair = 5 han 8000; 1 chip

- id: anmika-two-autumns-open
  question: How many indicators does an open hand with two autumns see?
  rules: anmika
  table: {dora: 1z2z1p3p}
  players:
    A: {}
    B:
      hand: 4678p234678s
      melds: [pon 222p]
      extracted: 秋秋
    C: {}
  win: {by: B, tile: 4p, from: C}
  expect:
    han: 6
    points: {B: 12000, C: -12000}
    chips: {}
    section: '2'
  working: four; tanyao, 3 dora (2p), 2 dora (4p) = 6 han 12000

- id: anmika-winter-closed-ron
  question: What does winter pay a closed hand on a ron?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z, wall: 9m3s7z2p}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      extracted: 冬
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, from: C}
  expect:
    han: 2
    points: {B: 3000, C: -2000}
    chips: {B: 6, C: -6}
    section: '2'
  working: '9m matches 2 tiles, 3s matches 1, 7z misses and ends it: 3 x 2 from the discarder'

- id: anmika-winter-open-tsumo
  question: What does winter pay an open hand on a self-draw?
  rules: anmika
  table: {dora: 1z2z, wall: 2p4z7z}
  players:
    A: {}
    B:
      hand: 4678p234678s
      melds: [pon 222p]
      extracted: 冬北
    C: {}
  win: {by: B, tile: 4p}
  expect:
    han: 2
    points: {A: -2000, B: 4000, C: -2000}
    chips: {A: -5, B: 10, C: -5}
    section: '2'
  working: '2p matches 3, north matches 1, then a miss: 4 x 1, plus north 1 = 5 each; 2 han 30 fu = 2000/2000'

- id: anmika-two-winters-flower-example
  question: With two winters and a summer as ura indicator, what does a turned-over flower pay?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 2f6z, wall: 3f7z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      extracted: 冬冬
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s}
  expect:
    han: 3
    points: {A: -5000, B: 9000, C: -3000}
    chips: {A: -6, B: 12, C: -6}
    section: '2'
  working: 3 flowers x 2 = 6 each; 3 han lifted to mangan

- id: anmika-winter-negative-pocchi
  question: What does a red pocchi turned over by winter match?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z, wall: 5rz1p}
  players:
    A: {}
    B:
      hand: 99m111678p23478s
      extracted: 冬
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, from: C}
  expect:
    points: {B: 3000, C: -2000}
    chips: {}
    section: '2'
    clause: winter_misses
  working: it is a plain white, misses and ends the run

- id: anmika-gold-north-spring
  question: What does the gold north on spring pay with two flowers out?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z1z, ura: 6z6z2z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      extracted: 春秋金北
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, from: C, gold_north: spring}
  expect:
    han: 3
    points: {B: 5000, C: -4000}
    chips: {A: -2, B: 5, C: -3}
    section: '2'
  working: 'spring again: 2 from both; north 1 from the discarder; 3 han 30 fu = 4000'

- id: anmika-gold-north-two-springs
  question: What does the gold north on two springs pay?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      extracted: 春春金北
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, from: C, gold_north: spring}
  expect:
    chips: {A: -4, B: 9, C: -5}
    section: '2'
  working: second spring 2 + third spring 2 = 4 from both; north 1 from the discarder

- id: anmika-gold-north-declined
  question: May the winner leave the gold north unused?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      extracted: 春春金北
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, from: C, gold_north: none}
  expect:
    han: 3
    chips: {A: -2, B: 5, C: -3}
    section: '2'
  working: second spring 2 from both; north 1 from the discarder

- id: anmika-gold-north-two-summers-example
  question: What does a dealer baiman self-draw become with the gold north on two summers?
  rules: anmika
  table: {deposits: 1000, dora: 1m1m, ura: 6z6z}
  players:
    A:
      hand: 99m123678p23478s
      extracted: 夏夏金北
      declared: [riichi]
    B: {}
    C: {}
  win: {by: A, tile: 9s, gold_north: summer}
  expect:
    han: 8
    points: {A: 73000, B: -36000, C: -36000}
    chips: {A: 2, B: -1, C: -1}
    section: '2'
  working: riichi, tsumo, pinfu, north, 4 dora = 8 han; 9000 x 4 = 36000 each; only the north chip

- id: anmika-gold-north-one-summer
  question: Can the gold north boost a single summer?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      extracted: 夏金北
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, from: C, gold_north: summer}
  expect:
    han: 3
    points: {B: 9000, C: -8000}
    chips: {B: 1, C: -1}
    section: '2'
  working: 'no: 3 han goes one step to mangan 8000; north 1'

- id: anmika-gold-north-one-autumn
  question: What does the gold north on one autumn give?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z1z1m, ura: 6z6z6z2z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      extracted: 秋金北
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, from: C, gold_north: autumn}
  expect:
    han: 5
    points: {B: 9000, C: -8000}
    chips: {B: 1, C: -1}
    section: '2'
  working: 'a fourth indicator with 2 dora: riichi, pinfu, north, 2 dora = 5 han; no chips for han; north 1'

- id: anmika-gold-north-two-autumns-example
  question: What does a 9-han self-draw earn with the gold north on two autumns?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z1m1m9p, ura: 6z6z6z2z2z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      extracted: 秋秋金北
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, gold_north: autumn}
  expect:
    han: 9
    points: {A: -9000, B: 15000, C: -5000}
    chips: {A: -10, B: 20, C: -10}
    section: '2'
  working: riichi, tsumo, pinfu, north, 5 dora = 9 han, 5000/9000; chips 9 + 1 north each

- id: anmika-gold-north-autumns-summers-example
  question: What does an 11-han ron earn with two summers and the gold north on two autumns?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z1m1z2z, ura: 6z6z6z6z2z}
  players:
    A: {}
    B:
      hand: 99m123789p12378s
      extracted: 夏夏秋秋金北
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, from: C, gold_north: autumn}
  expect:
    han: 11
    chips: {B: 28, C: -28}
    section: '2'
  working: riichi, pinfu, junchan 6, north, 2 dora = 11; chips 11 + 2 x 2 = 15, five-fold 12, north 1 = 28

- id: anmika-pocchi-green
  question: What does a green pocchi drawn after riichi pay?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m12345r6p23479s
      declared: [riichi]
    C: {}
  win: {by: B, tile: 5gz}
  expect:
    legal: true
    han: 3
    fu: 30
    points: {A: -3000, B: 6000, C: -2000}
    chips: {A: -2, B: 4, C: -2}
    dice: []
    section: '2'
  working: 'taken as 8s: riichi, tsumo, red = 3 han 30 fu, 2000/3000; red 2 each'

- id: anmika-pocchi-yellow
  question: Who pays after a yellow pocchi?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m12345r6p23479s
      declared: [riichi]
    C: {}
  win: {by: B, tile: 5yz}
  expect:
    han: 3
    points: {A: 3000, B: -4000, C: 2000}
    chips: {A: 2, B: -4, C: 2}
    section: '2'
  working: winner pays 2000/3000 and 2 chips each, and still takes the 1000 deposit

- id: anmika-pocchi-red
  question: Who pays after a red pocchi, and how much?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m12345r6p23479s
      declared: [riichi]
    C: {}
  win: {by: B, tile: 5rz}
  expect:
    han: 3
    points: {A: 3000, B: -4000, C: 2000}
    chips: {A: 4, B: -8, C: 4}
    section: '2'
  working: winner pays 2000/3000 undoubled and 2 x 2 chips each, and takes the 1000 deposit

- id: anmika-pocchi-best-choice-example
  question: On a 2p-5p wait with ura 2p and winter turning 5p, which tile is the pocchi?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 1p6z, wall: 5p7z}
  players:
    A: {}
    B:
      hand: 99m34678p123789s
      extracted: 冬
      declared: [riichi]
    C: {}
  win: {by: B, tile: 5gz}
  expect:
    han: 3
    points: {A: -3000, B: 6000, C: -2000}
    chips: {A: -2, B: 4, C: -2}
    section: '2'
  working: '2p gives 1 chip, 5p gives 2, so 5p: 3 han 20 fu, 2000/3000, though 2p would score more points'

- id: anmika-pocchi-reverse-forced-high
  question: May a player who draws the yellow pocchi take the cheaper wait?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 8s6z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      declared: [riichi]
    C: {}
  win: {by: B, tile: 5yz}
  expect:
    han: 4
    chips: {A: 1, B: -2, C: 1}
    dice: []
    section: '2'
  working: 'no: 9s hits an ura and 6s does not, so 9s: 4 han; pays 1 chip each; no zero-chip dice'

- id: anmika-pocchi-not-gold
  question: Can the pocchi stand for the missing gold five?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m345r67p345r5g67s
      declared: [riichi]
    C: {}
  win: {by: B, tile: 5gz}
  expect:
    han: 6
    points: {A: -7000, B: 12000, C: -4000}
    chips: {A: -8, B: 16, C: -8}
    dice: []
    section: '2'
  working: 'no: riichi, tsumo, pinfu, 2 red, gold = 6 han; chips 2 + 2 + 4; no all-star'

- id: anmika-pocchi-self-bust
  question: Is there a bust bonus when a yellow pocchi busts the player who drew it?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {points: 52000}
    B:
      hand: 99m12345r6p23479s
      declared: [riichi]
      points: 2000
    C: {points: 50000}
  win: {by: B, tile: 5yz}
  expect:
    chips: {A: 2, B: -4, C: 2}
    section: '2'
  working: B holds 2000 and pays 5000; only the reversed red 2 each moves

- id: anmika-pocchi-zero-chips-red-example
  question: What happens when a red pocchi win moves no chips?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123678p23479s
      declared: [riichi]
    C: {}
  win: {by: B, tile: 5rz}
  expect:
    chips: {}
    dice:
    - {by: B, per_hit: 140, reversed: true, shuba: false}
    section: '2'
  working: one chance, reversed, at 70 x 2

- id: anmika-negative-pocchi-indicator
  question: What does a yellow pocchi indicate?
  rules: anmika
  table: {deposits: 1000, dora: 5yz1z, ura: 2z2z}
  players:
    A: {}
    B:
      hand: 111678p23478s66z
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, from: C}
  expect:
    han: 3
    points: {B: 7000, C: -6000}
    chips: {}
    section: '2'
  working: 'a plain white, so the 發 pair: riichi, 2 dora = 3 han 40 fu, 6000'

- id: anmika-white-closed-kan
  question: Does a closed kan of whites give dice in an open hand?
  rules: anmika
  table: {dora: 1z2z1z}
  players:
    A: {}
    B:
      hand: 4678p234s
      melds: [closed-kan 5r5y5g5bz, pon 888s]
    C: {}
  win: {by: B, tile: 4p, from: C}
  expect:
    han: 1
    fu: 60
    points: {B: 2000, C: -2000}
    chips: {}
    dice:
    - {by: B, per_hit: 70, reversed: false, shuba: false}
    section: '2'
  working: white 1 han; 20 + 32 + 2 + 2 = 60 fu, 2000; one chance

- id: anmika-extract-last-tile
  question: Is a flower extracted as the last tile?
  rules: anmika
  table: {wall_left: 0}
  players:
    B: {hand: 99m123678p23478s}
  action: {kind: extract, by: B, tile: 夏, drawn: 夏}
  expect: {legal: true}
  working: "it cannot be discarded"

- id: anmika-spring-extracted
  question: What does extracting spring pay with two flowers out?
  rules: anmika
  players:
    B: {hand: 99m123678p23478s, extracted: 夏秋}
  action: {kind: extract, by: B, tile: 春, drawn: 春}
  expect: {chips: {A: -3, B: 6, C: -3}}
  working: "three flowers"

- id: anmika-summer-four-han-30
  question: What does summer make of 4 han 30 fu?
  rules: anmika
  table: {dora: 1m2z, ura: 6z6z}
  players:
    B: {hand: 99m123678p23478s, declared: [riichi], extracted: 夏}
  win: {by: B, tile: 9s, from: C}
  expect: {han: 4, points: {B: 12000, C: -12000}}
  working: "riichi, pinfu, 2 dora pays a mangan, so haneman"

- id: anmika-summer-four-han-20
  question: What does summer make of 4 han 20 fu?
  rules: anmika
  table: {dora: 9p2z, ura: 6z6z}
  players:
    B: {hand: 99m123678p23478s, declared: [riichi], extracted: 夏}
  win: {by: B, tile: 9s}
  expect: {han: 4, points: {A: -5000, B: 8000, C: -3000}}
  working: "mangan"

- id: anmika-six-fold-ron
  question: What is a counted yakuman with two summers?
  rules: anmika
  table: {dora: 1m1m, ura: 6z6z}
  players:
    B: {hand: 99m123789p12378s, declared: [riichi], extracted: 夏夏北}
  win: {by: B, tile: 9s, from: C}
  expect: {points: {B: 48000, C: -48000}, chips: {B: 15, C: -15}}
  working: "13 han; six mangan 14, north 1"

- id: anmika-autumn-no-stack
  question: Does autumn act with only a lower tile left?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z, wall_left: 1}
  players:
    B: {hand: 99m123678p23478s, declared: [riichi], extracted: 秋}
  win: {by: B, tile: 9s, from: C}
  expect: {han: 2, clause: autumn_needs_a_stack}
  working: "no third indicator"

- id: anmika-autumn-too-few-indicators
  question: What if the indicator for autumn is not given?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 99m123678p23478s, declared: [riichi], extracted: 秋}
  win: {by: B, tile: 9s, from: C}
  expect: {basis: undetermined, needs: [table.dora, table.ura]}
  working: "three pairs are due"

- id: anmika-autumn-of-another
  question: Does an opponent's autumn count?
  rules: anmika
  table: {dora: 1z2z1m, ura: 6z6z7z}
  players:
    A: {extracted: 秋}
    B: {hand: 99m123678p23478s, declared: [riichi]}
  win: {by: B, tile: 9s, from: C}
  expect: {han: 2}
  working: "the third indicator is not his"

- id: anmika-winter-unfinished
  question: What if the tiles given all hit?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z, wall: 9m}
  players:
    B: {hand: 99m123678p23478s, declared: [riichi], extracted: 冬}
  win: {by: B, tile: 9s, from: C}
  expect: {points: {B: 2000, C: -2000}, needs: [table.wall]}
  working: "the run has not ended"

- id: anmika-tulip-wraps
  question: What does a tulip match on 1s?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z, wall: 1s7z}
  players:
    B: {hand: 99m123678p23478s, declared: [riichi], extracted: 冬冬}
  win: {by: B, tile: 9s, from: C}
  expect: {chips: {B: 4, C: -4}}
  working: "2s and the winning 9s"

- id: anmika-north-as-ura
  question: Do extracted norths count when west is an ura indicator?
  rules: anmika
  table: {dora: 1z2z, ura: 3z6z}
  players:
    B: {hand: 99m123678p23478s, declared: [riichi], extracted: 北北}
  win: {by: B, tile: 9s, from: C}
  expect: {han: 6, chips: {B: 4, C: -4}}
  working: "riichi, pinfu, 2 norths, 2 ura"

- id: anmika-gold-north-not-held
  question: What if he names a flower that he lacks?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 99m123678p23478s, declared: [riichi], extracted: 金北}
  win: {by: B, tile: 9s, from: C, gold_north: winter}
  expect: {legal: true, chips: {B: 1, C: -1}, clause: boost_not_offered}
  working: "only the north"

- id: anmika-gold-north-open-choice
  question: What if he has not said how he uses the gold north?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 99m123678p23478s, declared: [riichi], extracted: 春金北}
  win: {by: B, tile: 9s, from: C}
  expect: {needs: [win.gold_north], points: {B: 4000, C: -4000}}
  working: "spring or nothing"

- id: anmika-gold-north-reversed
  question: Who chooses the boost after a yellow pocchi?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 99m12345r6p23479s, declared: [riichi], extracted: 春金北}
  win: {by: B, tile: 5yz, gold_north: spring}
  expect: {chips: {A: 4, B: -8, C: 4}, clause: others_choose_boost}
  working: "red 2, north 1, spring 1"

- id: anmika-gold-north-winter
  question: What does the gold north do for one winter?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z, wall: 7z9m2p7z3z3z}
  players:
    B: {hand: 99m123678p23478s, declared: [riichi], extracted: 冬金北}
  win: {by: B, tile: 9s, from: C, gold_north: winter}
  expect: {chips: {B: 7, C: -7}}
  working: "the lower 9m 2, then 2p 1, then a stack of misses; north 1"

- id: anmika-white-wait-dodges
  question: Does a yellow pocchi reverse a wait on white?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 11m123678p234s5g5bz, declared: [riichi]}
  win: {by: B, tile: 5yz}
  expect: {han: 3, points: {A: -3000, B: 5000, C: -2000}, dice: [], section: '2'}
  working: "a plain white: riichi, tsumo, white, 30 fu"

- id: anmika-pocchi-ron
  question: May he ron a green pocchi?
  rules: anmika
  players:
    B: {hand: 99m123678p23478s, declared: [riichi]}
  action: {kind: ron, by: B, tile: 5gz, from: C}
  expect: {legal: false, section: '2'}
  working: "wild only when drawn"

- id: anmika-pocchi-not-discarded
  question: May he discard a red pocchi drawn in riichi?
  rules: anmika
  players:
    B: {hand: 99m123678p23478s, declared: [riichi]}
  action: {kind: discard, by: B, tile: 5rz, drawn: 5rz}
  expect: {legal: false, section: '2'}
  working: "the win is forced"

- id: anmika-pocchi-lost
  question: Is a pocchi that he has lost still wild?
  rules: anmika
  players:
    B: {hand: 99m123678p23478s, declared: [riichi], pocchi_lost: 5gz}
  action: {kind: tsumo, by: B, tile: 5gz}
  expect: {legal: false}
  working: "a plain white"

- id: anmika-pocchi-colour-untold
  question: What if the colour of the pocchi is not given?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 99m12345r6p23479s, declared: [riichi]}
  win: {by: B, tile: 5z}
  expect: {needs: [win.pocchi]}
  working: "each colour pays differently"

- id: anmika-pocchi-thirteen-orphans
  question: Can a pocchi finish thirteen orphans?
  rules: anmika
  table: {dora: 2p3p, ura: 2s3s}
  players:
    B: {hand: 119m19p19s1245g67z, declared: [riichi]}
  win: {by: B, tile: 5bz}
  expect: {legal: true, yakuman: 1, chips: {A: -10, B: 20, C: -10}}
  working: "as west; 5 x 2"

- id: anmika-equal-points-more-chips
  question: Ryanpeikou or seven pairs, when both are baiman?
  rules: anmika
  table: {dora: 5s2z, ura: 6z6z}
  players:
    B: {hand: 22223344p66778s, declared: [riichi]}
  win: {by: B, tile: 8s, from: C}
  expect: {han: 8, chips: {B: 15, C: -15}}
  working: "riichi, tanyao, ryanpeikou, 2 dora and pinfu = 8; as seven pairs 10"

- id: anmika-reverse-honba
  question: Who pays the honba after a yellow pocchi?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z, honba: 1}
  players:
    B: {hand: 99m12345r6p23479s, declared: [riichi]}
  win: {by: B, tile: 5yz}
  expect: {points: {A: 4000, B: -7000, C: 3000}}
  working: "2000/3000 and 1000 each, reversed"

- id: anmika-reverse-ron-bust
  question: Is there a bonus when a reversed fever ron busts the winner?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    A: {points: 53000}
    B: {points: 2000, won_on: 5rz, hand: 99m123777p345r78s, declared: [riichi, fever]}
    C: {points: 50000}
  win: {by: B, tile: 9s, from: C}
  expect: {points: {B: -3000, C: 3000}, chips: {B: -14, C: 14}}
  working: "(red 2 + bust 5) x 2"

- id: anmika-pocchi-ura
  question: What does a green pocchi among the ura indicate?
  rules: anmika
  table: {dora: 1z2z, ura: 5gz6z}
  players:
    B: {hand: 99m123678p23478s, declared: [riichi]}
  win: {by: B, tile: 9s, from: C}
  expect: {han: 4, chips: {B: 2, C: -2}}
  working: "the 9m pair"

- id: anmika-pocchi-in-winter
  question: What does a blue pocchi turned by winter match?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z, wall: 5bz7z}
  players:
    B: {hand: 99m111678p23478s, declared: [riichi], extracted: 冬}
  win: {by: B, tile: 9s, from: C}
  expect: {chips: {B: 6, C: -6}}
  working: "the three 1p, undoubled"

- id: anmika-summary-indicator-flower
  question: Does a summer among the indicators lift a win told by its value?
  rules: anmika
  win: {by: B, from: C, rank: mangan, flowers_shown: 夏}
  expect: {points: {B: 12000, C: -12000}}
  working: haneman

- id: anmika-riichi-extracts-from-hand
  question: In riichi, may he keep the tile drawn and extract a north from his hand?
  rules: anmika
  players:
    B: {hand: 119m19p19s12345g6z, declared: [riichi]}
  action: {kind: extract, by: B, tile: 4z, drawn: 1p}
  expect: {legal: false, section: '2'}
  working: only the tile just drawn

- id: anmika-summary-spring-already-paid
  question: Does a summary with one spring and a summer count the spring's chips again?
  rules: anmika
  players:
    B: {extracted: 春夏}
  win: {by: B, from: C, rank: mangan}
  expect: {points: {B: 12000, C: -12000}, chips: {}, clause: [spring_already_paid, lifted_value, hand_payment]}
  working: haneman; the 2 from each were paid at the extraction

- id: blue-pocchi-on-indicator-spring
  question: Does the blue pocchi double what 春 earns for a flower among the indicators?
  rules: anmika
  table: {deposits: 1000, dora: 2f1z, ura: 6z6z}
  players:
    A: {}
    B: {hand: 99m12345r6p23479s, extracted: 春, declared: [riichi]}
    C: {}
  win: {by: B, tile: 5bz}
  expect: {chips: {A: -6, B: 12, C: -6}, basis: reading, clause: [pocchi_reach_shown_spring]}
  working: (red 2 + 春 1) x 2 from each
