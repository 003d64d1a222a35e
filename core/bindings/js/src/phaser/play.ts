import * as Phaser from 'phaser';
import { Controls, defaultKeys } from '../controls.js';
import type { Control } from '../controls.js';
import { LedgeError } from '../error.js';
import type { Game } from '../game.js';
import { TickClock } from '../tick_clock.js';
import type { Buttons, EventType, GameEvent, Level, Rect } from '../types.js';
import { Attachments, theHero } from './attachments.js';
import type { Attachable, AttachOptions } from './attachments.js';
import type { LoadedBundle } from './bundle_file.js';
import { listenToKeys } from './keys.js';
import { Painter } from './painter.js';

export interface PlayOptions {
    /** What each key does, by `KeyboardEvent.code`. By default those of `ledge-play`. */
    keys?: Readonly<Partial<Record<string, Control>>>;
    /** Gives the buttons of each tick in place of the controls, as for a replay. */
    buttons?: (game: Game) => Buttons;
    /** Whether the main camera follows the hero and zooms to the level's view. By default it does. */
    follow?: boolean;
}

/** What a `LedgePlay` emits, each with its argument. */
export interface PlayEvents extends Record<EventType, GameEvent> {
    /** The hero has come into a level, the first included. */
    level: Level;
    /** A tick was played with these buttons. */
    tick: Buttons;
}

/** How much more than its size is drawn round a camera that the game moves, as Phaser moves it after the update. */
const cameraMargin = 0.125;

/** A bundle being played in a scene. `LedgePlugin.play` makes one. */
export class LedgePlay extends Phaser.Events.EventEmitter {
    /** For queries and the game's own changes. The scene steps it. */
    readonly game: Game;
    /** Press these for a gamepad or buttons on the screen. */
    readonly controls = new Controls();
    /** While this is set no tick is played, and the level is still drawn. */
    paused = false;

    readonly #scene: Phaser.Scene;
    readonly #options: PlayOptions;
    readonly #painter: Painter;
    readonly #attachments = new Attachments();
    readonly #clock = new TickClock();
    readonly #stopKeys: () => void;
    #level: Level;
    #hasAnnouncedLevel = false;
    #eventsEmitted = 0;
    #lastFrame = -1;
    #lastTime = 0;  // ms
    #isDestroyed = false;

    /** @internal */
    constructor(scene: Phaser.Scene, bundle: LoadedBundle, options: PlayOptions) {
        super();
        this.game = bundle.game.copy();
        this.#scene = scene;
        this.#options = options;
        this.#painter = new Painter(scene, bundle);
        this.#level = this.game.level();
        this.#stopKeys = listenToKeys(scene, this.controls, options.keys ?? defaultKeys);
        this.#listen('on');
    }

    override on<Name extends keyof PlayEvents>(
        event: Name, listener: (argument: PlayEvents[Name]) => void, context?: unknown,
    ): this {
        return super.on(event, listener, context);
    }

    /**
     * Keeps a sprite on the centre of an object, turned with it, at its depth, and hidden while it is absent. The sprite
     * is destroyed when the hero leaves the level.
     */
    attach<Sprite extends Attachable>(id: string, sprite: Sprite, options: AttachOptions = {}): Sprite {
        if (!this.game.find(id)) throw new LedgeError('notFound', `the level has no object ${JSON.stringify(id)}`);
        this.#attachments.add(id, sprite, options);
        return sprite;
    }

    /** The same for the hero, in every level. Draw the sprite facing right: it is flipped, as an enemy's is. */
    attachToHero<Sprite extends Attachable>(sprite: Sprite, options: AttachOptions = {}): Sprite {
        this.#attachments.add(theHero, sprite, options);
        return sprite;
    }

    /** Leaves a sprite where it is, and lets Ledge draw its owner again. */
    detach(sprite: Attachable): void {
        this.#attachments.remove(sprite);
    }

    /** Ends the play before its scene does. */
    override destroy(): void {
        if (this.#isDestroyed) return;
        this.#isDestroyed = true;
        this.#listen('off');
        this.#stopKeys();
        this.#painter.destroy();
        this.game.dispose();
        super.destroy();
    }

    #listen(method: 'on' | 'off'): void {
        const { UPDATE, POST_UPDATE, SHUTDOWN, DESTROY } = Phaser.Scenes.Events;
        const { events } = this.#scene;
        events[method](UPDATE, this.#update);
        events[method](POST_UPDATE, this.#draw);
        events[method](SHUTDOWN, this.#end);
        events[method](DESTROY, this.#end);
    }

    readonly #end = (): void => {
        this.destroy();
    };

    // Phaser's own delta is smoothed and capped, so it drifts from the clock.
    readonly #update = (time: number): void => {
        const { frame } = this.#scene.game.loop;
        const wasRunning = this.#lastFrame >= 0 && frame - this.#lastFrame <= 1;
        if (wasRunning && !this.paused) this.#clock.advance(((time - this.#lastTime) / 1000) * this.#scene.time.timeScale);
        this.#lastFrame = frame;
        this.#lastTime = time;

        this.#announce();
        while (!this.#isDestroyed && !this.paused && this.#clock.takeTick(this.#level.tickRate)) {
            const buttons = this.#options.buttons?.(this.game) ?? this.controls.take(this.game);
            this.game.step(buttons);
            this.#eventsEmitted = 0;
            this.emit('tick', buttons);
            this.#announce();
        }
    };

    /** Emits what is new. A listener may change the game, as by a kill or a restart, so it looks again after each. */
    #announce(): void {
        while (!this.#isDestroyed) {
            if (!this.#hasAnnouncedLevel || this.game.progress().level !== this.#level.index) {
                if (this.#hasAnnouncedLevel) this.#attachments.destroyThoseOnObjects();
                this.#hasAnnouncedLevel = true;
                this.#level = this.game.level();
                this.emit('level', this.#level);
                continue;
            }
            const event = this.game.events()[this.#eventsEmitted];
            if (!event) return;
            ++this.#eventsEmitted;
            this.emit(event.type, event);
        }
    }

    readonly #draw = (): void => {
        const { share } = this.#clock;
        const camera = this.#scene.cameras.main;
        const follows = this.#options.follow ?? true;
        if (follows) this.#follow(camera, share);

        const items = this.game.frame(areaOf(camera, follows ? 0 : cameraMargin), share, follows ? camera.zoom : 0);
        this.#attachments.move(this.game, share);
        this.#attachments.draw(items, this.#painter, camera.zoom);
        this.#painter.endFrame();
    };

    #follow(camera: Phaser.Cameras.Scene2D.Camera, share: number): void {
        const zoom = Math.min(camera.width / this.#level.view.x, camera.height / this.#level.view.y);
        const view = this.game.follow(share, zoom);
        const wholePixels = (length: number): number => Math.round(length * zoom) / zoom;
        const width = camera.width / zoom;
        const height = camera.height / zoom;
        camera.roundPixels = false;  // Phaser would round to px of the level, where Ledge has rounded to the screen's
        camera.setZoom(zoom).centerOn(
            view.left - wholePixels((width - view.width) / 2) + width / 2,
            view.top - wholePixels((height - view.height) / 2) + height / 2);
    }
}

function areaOf(camera: Phaser.Cameras.Scene2D.Camera, margin: number): Rect {
    const width = (camera.width / camera.zoomX) * (1 + 2 * margin);
    const height = (camera.height / camera.zoomY) * (1 + 2 * margin);
    return {
        left: camera.scrollX + (camera.width - width) / 2,
        top: camera.scrollY + (camera.height - height) / 2,
        width,
        height,
    };
}
