using System;
using System.Runtime.InteropServices;

namespace Ledge
{
    /// <summary>The functions of ledge_c.h. None takes a callback or a string, which suits IL2CPP.</summary>
    internal static class Native
    {
        private const string Library = "ledge_c";

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr ledge_version();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr ledge_last_error();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_load(byte[] path, out uint game);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_parse(in byte bytes, uint size, byte[] name, out uint game);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_copy(uint game, out uint copy);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_assign(uint game, uint from);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_free(uint game);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_text(uint game, uint text, out IntPtr utf8, out uint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_step(uint game, Buttons buttons);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_restart(uint game);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_progress(uint game, out RawProgress progress);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_level(uint game, uint index, out RawLevel level);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_level_file(
            uint game, uint index, [Out] byte[] items, uint capacity, out uint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_used_buttons(uint game, out Buttons buttons);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_hero(uint game, double share, out RawHero hero);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_events(uint game, [Out] RawEvent[] items, uint capacity, out uint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_counter(uint game, byte[] name, out long value);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_hash(uint game, [Out] byte[] items, uint capacity, out uint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_save(uint game, [Out] byte[] items, uint capacity, out uint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_restore(uint game, in byte bytes, uint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_objects(
            uint game, in Rect area, double share, [Out] RawObject[] items, uint capacity, out uint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_shapes(
            uint game, in Rect area, [Out] RawObject[] items, uint capacity, out uint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_poses(
            uint game, double share, [Out] RawPose[] items, uint capacity, out uint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_find(uint game, byte[] id, double share, out RawObject found);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_outline(
            uint game, byte[] id, [Out] Vec2[] items, uint capacity, out uint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_describe(
            uint game, byte[] id, [Out] byte[] items, uint capacity, out uint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_cast_ray(
            uint game, in Vec2 from, in Vec2 to, uint types, out RawRayHit hit);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_launch(uint game, double vx, double vy);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_teleport(uint game, double x, double y);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_kill(uint game);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_remove(uint game, byte[] id);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_set_counter(uint game, byte[] name, long value);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_trigger(uint game, byte[] id);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_swap_level(uint game, uint index, in byte bytes, uint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_reload(uint game);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_follow(uint game, double share, double scale, out Rect view);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_frame(
            uint game, in Rect view, double share, double scale,
            [Out] RawDrawItem[] items, uint capacity, out uint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_counters(
            uint game, [Out] RawCounter[] items, uint capacity, out uint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_images(uint game, [Out] uint[] items, uint capacity, out uint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_read_image(
            uint game, uint image, [Out] byte[] items, uint capacity, out uint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_tiles(
            uint game, byte[] id, in Rect area, [Out] RawTile[] items, uint capacity, out uint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_hero_sprite(uint game, out RawSprite sprite);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_object_sprite(uint game, byte[] id, out RawSprite sprite);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_game_read_sheet(
            uint game, uint image, [Out] byte[] items, uint capacity, out uint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_replay_create(out uint replay);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_replay_parse(in byte bytes, uint size, byte[] name, out uint replay);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_replay_load(byte[] path, out uint replay);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_replay_copy(uint replay, out uint copy);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_replay_free(uint replay);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_replay_append(uint replay, Buttons buttons, long ticks);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_replay_truncate(uint replay, long ticks);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_replay_ticks(uint replay, out long ticks);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_replay_at(uint replay, long tick, out Buttons buttons);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_replay_holds(
            uint replay, [Out] RawHold[] items, uint capacity, out uint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status ledge_replay_format(uint replay, [Out] byte[] items, uint capacity, out uint count);
    }
}
