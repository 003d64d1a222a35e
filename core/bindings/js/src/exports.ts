type Pointer = number;
type Handle = number;
type Status = number;
type List = [out: Pointer, capacity: number, count: Pointer];

/** The functions of ledge.wasm, which ledge_c.h documents. The build exports those that are named here. */
export interface Exports {
    memory: WebAssembly.Memory;
    _initialize(): void;
    malloc(size: number): Pointer;
    free(at: Pointer): void;

    ledge_version(): Pointer;
    ledge_last_error(): Pointer;

    ledge_game_parse(bytes: Pointer, size: number, name: Pointer, game: Pointer): Status;
    ledge_game_copy(game: Handle, copy: Pointer): Status;
    ledge_game_assign(game: Handle, from: Handle): Status;
    ledge_game_free(game: Handle): Status;
    ledge_game_text(game: Handle, text: number, utf8: Pointer, size: Pointer): Status;

    ledge_game_step(game: Handle, buttons: number): Status;
    ledge_game_restart(game: Handle): Status;
    ledge_game_progress(game: Handle, out: Pointer): Status;
    ledge_game_level(game: Handle, index: number, out: Pointer): Status;
    ledge_game_hero(game: Handle, share: number, out: Pointer): Status;
    ledge_game_used_buttons(game: Handle, buttons: Pointer): Status;
    ledge_game_events(game: Handle, ...list: List): Status;
    ledge_game_counter(game: Handle, name: Pointer, value: Pointer): Status;
    ledge_game_hash(game: Handle, ...list: List): Status;
    ledge_game_save(game: Handle, ...list: List): Status;
    ledge_game_restore(game: Handle, bytes: Pointer, size: number): Status;

    ledge_game_objects(game: Handle, area: Pointer, share: number, ...list: List): Status;
    ledge_game_shapes(game: Handle, area: Pointer, ...list: List): Status;
    ledge_game_poses(game: Handle, share: number, ...list: List): Status;
    ledge_game_find(game: Handle, id: Pointer, share: number, out: Pointer): Status;
    ledge_game_outline(game: Handle, id: Pointer, ...list: List): Status;
    ledge_game_describe(game: Handle, id: Pointer, ...list: List): Status;
    ledge_game_cast_ray(game: Handle, from: Pointer, to: Pointer, types: number, out: Pointer): Status;

    ledge_game_launch(game: Handle, vx: number, vy: number): Status;
    ledge_game_teleport(game: Handle, x: number, y: number): Status;
    ledge_game_kill(game: Handle): Status;
    ledge_game_remove(game: Handle, id: Pointer): Status;
    ledge_game_set_counter(game: Handle, name: Pointer, value: bigint): Status;
    ledge_game_trigger(game: Handle, id: Pointer): Status;
    ledge_game_swap_level(game: Handle, index: number, text: Pointer, size: number): Status;

    ledge_game_follow(game: Handle, share: number, scale: number, view: Pointer): Status;
    ledge_game_frame(game: Handle, view: Pointer, share: number, scale: number, ...list: List): Status;
    ledge_game_counters(game: Handle, ...list: List): Status;
    ledge_game_images(game: Handle, ...list: List): Status;
    ledge_game_read_image(game: Handle, image: number, ...list: List): Status;

    ledge_replay_create(replay: Pointer): Status;
    ledge_replay_parse(text: Pointer, size: number, name: Pointer, replay: Pointer): Status;
    ledge_replay_free(replay: Handle): Status;
    ledge_replay_append(replay: Handle, buttons: number, ticks: bigint): Status;
    ledge_replay_truncate(replay: Handle, ticks: bigint): Status;
    ledge_replay_ticks(replay: Handle, ticks: Pointer): Status;
    ledge_replay_at(replay: Handle, tick: bigint, buttons: Pointer): Status;
    ledge_replay_format(replay: Handle, ...list: List): Status;
}
