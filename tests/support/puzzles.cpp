#include "support/puzzles.h"

#include "support/course.h"

namespace ledge::test {

std::vector<Puzzle> puzzles() {
    Course marathon;
    marathon.ferry(420, 7).crumblingBridge(4).wheel(6.5).hatch(true).paternoster().presses(2).sinkingRaft().gap(110);
    marathon.lift(true).sling().gate(2.5).trampoline(330).ferry(600, 5.3).spikesUnderSpikes().wheel(9).wall(70);
    return {
        {"gap", true, Course().gap(130).level()},
        {"gap that takes coyote time", true, Course().gap(166).level()},
        {"wall", true, Course().wall(90).level()},
        {"ferry", true, Course().ferry(560, 9).level()},
        {"wheel", true, Course().wheel(8).level()},
        {"paternoster", true, Course().paternoster().level()},
        {"crumbling bridge", true, Course().crumblingBridge(5).level()},
        {"sinking raft", true, Course().sinkingRaft().level()},
        {"lift", true, Course().lift(true).level()},
        {"hatch", true, Course().hatch(true).level()},
        {"sling", true, Course().sling().level()},
        {"air jump", true, Course({.airJumps = 1}).wall(170).level()},
        {"wall jumps", true, Course({.wallJump = true}).shaft().level()},
        {"dash", true, Course({.dashDistance = 140}).gap(250).level()},
        {"presses", true, Course().presses(3).level()},
        {"gate", true, Course().gate(2.5).level()},
        {"trampoline", true, Course().trampoline(330).level()},
        {"low hop", true, Course().spikesUnderSpikes().level()},
        {"marathon", true, marathon.level()},
        {"wide gap", false, Course().gap(215).level()},
        {"high wall", false, Course().wall(115).level()},
        {"marathon to a wall just too high", false, Course(marathon).wall(105).level()},
        {"short ferry", false, Course().ferry(300, 5, 340).level()},
        {"deaf lift", false, Course().lift(false).level()},
        {"shut hatch", false, Course().hatch(false).level()},
        {"sling with nothing inherited", false, Course({.inherit = Inherit::none}).sling().level()},
        {"shaft with no wall jump", false, Course().shaft().level()},
        {"hasty gate", false, Course().gate(0.6).level()},
        {"limp trampoline", false, Course().trampoline(200).level()},
        {"wide gap after rides", false, Course().ferry(420, 7).wheel(6.5).gap(260).level()},
    };
}

std::vector<Puzzle> puzzlesOfVersion2() {
    Course marathon;
    marathon.lockedDoor(110).gondolas().crane(0).blocksOnABeat(3).timedBridge(4).cableCar(500).saws(2).doorOnItsKey();
    return {
        {"key and door", true, Course().lockedDoor(110).level()},
        {"three keys and doors", true, Course().lockedDoor(110).gap(100).lockedDoor(110).lockedDoor(110).level()},
        {"door that goes with its key", true, Course().doorOnItsKey().level()},
        {"timed bridge", true, Course().timedBridge(3).level()},
        {"held bridge", true, Course().heldBridge(420).level()},
        {"airlock", true, Course().airlock(SwitchMode::toggle).level()},
        {"blinking bridge", true, Course().blinkingBridge().level()},
        {"doors that take turns", true, Course().doorsInTurn(60).level()},
        {"blocks on a beat", true, Course().blocksOnABeat(5).level()},
        {"three coins of three", true, Course().coins(3).goalWhen(needs("coin", 3)).level()},
        {"three coins of twenty", true, Course().coins(20).goalWhen(needs("coin", 3)).level()},
        {"all of twelve coins", true, Course().coins(6).gap(100).coins(6).goalWhen(needs("coin", 12)).level()},
        {"none of five coins", true, Course().coins(5).gap(100).goalWhen(needs("coin", false)).level()},
        {"crane", true, Course().crane(0).level()},
        {"gondolas", true, Course().gondolas().level()},
        {"cable car", true, Course().cableCar(500).level()},
        {"sliding ramp", true, Course().slidingRamp().level()},
        {"saws", true, Course().saws(3).level()},
        {"marathon of version 2", true, marathon.level()},
        {"key out of reach", false, Course().lockedDoor(190).level()},
        {"hasty bridge", false, Course().timedBridge(1).level()},
        {"bridge that is let go too soon", false, Course().heldBridge(100).level()},
        {"airlock that cannot be undone", false, Course().airlock(SwitchMode::once).level()},
        {"doors that take turns in one place", false, Course().doorsInTurn(0).level()},
        {"three coins of two", false, Course().coins(2).goalWhen(needs("coin", 3)).level()},
        {"short crane", false, Course().crane(500).level()},
        {"short cable car", false, Course().cableCar(80).level()},
        {"wide gap after version 2's marathon", false, Course(marathon).gap(260).level()},
        {"wall just too high after version 2's marathon", false, Course(marathon).gap(0).gap(0).wall(105).level()},
    };
}

std::vector<Puzzle> puzzlesOfPieces() {
    const HeroSettings dasher{.dashDistance = 100};
    Course marathon(dasher);
    marathon.locks(1, 1).ladder(320).patrols(3).brickWall(Breaks::dash).portalOver(700, 720, true).well(360);
    marathon.enemyAtACliff(240).plateAndGate(120).ferry(400, 6).windyGap({300, 0}).ladderInTheAir(100);
    Course dry(dasher);
    dry.locks(1, 1)
        .ladder(320)
        .patrols(3)
        .portalOver(700, 720, true)
        .enemyAtACliff(240)
        .plateAndGate(120)
        .ferry(400, 6);
    Course busy;  // far too many situations to search through
    busy.patrols(6).bricksOverhead(20).ferry(400, 6.1).wheel(7.3).gap(0);
    return {
        {"two keys for two locks", true, Course().locks(2, 2).level()},
        {"dash through bricks", true, Course(dasher).brickWall(Breaks::dash).level()},
        {"head through bricks", true, Course().brickCeiling(Breaks::head).level()},
        {"ladder", true, Course().ladder(320).level()},
        {"ladder narrower than a stride", true, Course().ladder(320, 4).level()},
        {"ladder in the air", true, Course().ladderInTheAir(110).level()},
        {"ladder down", true, Course().ladderThroughTheFloor(true).level()},
        {"net", true, Course().netUnderSpikes(400).level()},
        {"portal", true, Course().portalOver(700, 720, false).level()},
        {"door", true, Course().portalOver(700, 720, true).level()},
        {"stomp for height", true, Course().enemyAtACliff(240).level()},
        {"stomps over a gap", true, Course().enemiesOverAGap(true).level()},
        {"tail wind", true, Course().windyGap({300, 0}).level()},
        {"updraft", true, Course().updraft(320).level()},
        {"swim", true, Course().well(360).level()},
        {"boots", true, Course().boots(110).level()},
        {"run-up on ice", true, Course().icyRunUp(260).level()},
        {"plate and gate", true, Course().plateAndGate(150).level()},
        {"gate on a beat", true, Course().gateOnABeat(0.5).level()},
        {"crate pushed on to a plate", true, Course().crateAndPlate(60, 240).level()},
        {"crate pushed back to a plate", true, Course().crateAndPlate(330, 20).level()},
        {"see-saw", true, Course().seesaw(30).level()},
        {"pulley and gate", true, Course().pulleyGate(70).level()},
        {"crate as a counterweight", true, Course().counterweightLift(3).level()},
        {"pulley that only just lifts its gate", true, Course().pulleyGate(44.5).level()},
        {"key in a side room", true, Course().gap(100).ferry(400, 6).gap(100).keyInASideRoom(1400).level()},
        {"toll of all thirty coins", true, Course().coins(15).ferry(400, 6).coins(15).toll(30).level()},
        {"ladder on a track", true, Course().ladderOnATrack(560).level()},
        {"ladder behind a door", true, Course().doorAtALadder().level()},
        {"off a fast ladder", true, Course().fastLadderPastAHatch().level()},
        {"chain of portals", true, Course().portalsOverPits(3, false).level()},
        {"stair of enemies", true, Course().stairOfEnemies(90).level()},
        {"region narrower than a stride", true, Course().jumpPad(4).level()},
        {"dash from a pickup", true, Course().dashBoots(110).level()},
        {"gate on a timer", true, Course().timedGate(2.5).level()},
        {"marathon of pieces", true, marathon.level()},
        {"one key for two locks", false, Course().locks(2, 1).level()},
        {"bricks that no dash breaks", false, Course(dasher).brickWall(Breaks::head).level()},
        {"bricks that no head breaks", false, Course().brickCeiling(Breaks::dash).level()},
        {"short ladder", false, Course().ladder(170).level()},
        {"ladder too far out", false, Course().ladderInTheAir(240).level()},
        {"ladder under a solid floor", false, Course().ladderThroughTheFloor(false).level()},
        {"short net", false, Course().netUnderSpikes(150).level()},
        {"portal into the pit", false, Course().portalOver(700, 350, false).level()},
        {"door into the pit", false, Course().portalOver(700, 350, true).level()},
        {"weak stomp", false, Course().enemyAtACliff(150).level()},
        {"spiky enemies over a gap", false, Course().enemiesOverAGap(false).level()},
        {"head wind", false, Course().windyGap({-300, 0}).level()},
        {"weak updraft", false, Course().updraft(60).level()},
        {"shallow well", false, Course().well(150).level()},
        {"boots out of reach", false, Course().boots(190).level()},
        {"short run-up on ice", false, Course().icyRunUp(20).level()},
        {"plate far from its gate", false, Course().plateAndGate(420).level()},
        {"gate on a brief beat", false, Course().gateOnABeat(0.15).level()},
        {"plate with no crate", false, Course().crateAndPlate(0, 240, false).level()},
        {"stiff see-saw", false, Course().seesaw(3).level()},
        {"short pulley", false, Course().pulleyGate(15).level()},
        {"ladder on a short track", false, Course().ladderOnATrack(200).level()},
        {"chain of portals that leads back", false, Course().portalsOverPits(3, true).level()},
        {"steep stair of enemies", false, Course().stairOfEnemies(130).level()},
        {"gate on a brief timer", false, Course().timedGate(1).level()},
        {"crate that lies on a plate for ever", false, Course().crateThatKeepsADoorShut().level()},
        {"key out of reach in a busy level", false, Course(busy).lockedDoor(280).level()},
        {"three keys for four locks in a busy level", false, Course(busy).locks(4, 3).level()},
        {"toll of one coin too many in a busy level", false, Course(busy).coins(30).toll(111).level()},
        {"dash out of reach in a busy level", false, Course(busy).dashBoots(280).level()},
        {"wide gap long after a wind", false, Course().windyGap({300, 0}).ferry(400, 6.1).wheel(7.3).gap(260).level()},
        {"wide gap after many pieces", false, Course(dry).gap(0).gap(0).gap(0).gap(450).level()},
    };
}

}  // namespace ledge::test
