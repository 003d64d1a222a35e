// Plays game.ledge on Phaser 3 or 4. docs/javascript.md says how to run it.
import * as Phaser from 'phaser';
import { LedgePlugin } from 'ledge-runtime/phaser';

class Level extends Phaser.Scene {
    preload() {
        this.ledge.load('game', 'game.ledge');
    }

    create() {
        // This alone plays it, with its art, the keys and the camera.
        this.play = this.ledge.play('game');

        // The game's own sprites: a star over each goal, which moves with it and lies at its depth.
        this.play.on('level', ({ bounds }) => {
            for (const goal of this.play.game.objects(bounds).filter(({ type }) => type === 'goal')) {
                const star = this.add.star(0, -goal.box.height / 2 - 16, 5, 5, 12, 0xffd54a).setStrokeStyle(1, 0x7a5200);
                this.tweens.add({ targets: star, angle: 72, duration: 1000, repeat: -1 });
                this.play.attach(goal.id, this.add.container(0, 0, [star]), { keepArt: true });
            }
        });
        this.play.on('died', () => this.cameras.main.shake(150, 0.005));
        this.input.keyboard.on('keydown-R', () => this.play.game.restart());
        this.scene.launch('status', this.play);
    }
}

// A scene of its own has a camera of its own, which does not zoom with the level.
class Status extends Phaser.Scene {
    create(play) {
        this.play = play;
        this.text = this.add.text(12, 12, '', { font: '16px sans-serif', backgroundColor: '#000a', padding: { x: 8, y: 4 } });
    }

    update() {
        const counters = this.play.game.counters().map(({ name, value }) => `${name} ${value}`);
        const hint = this.play.game.progress().finished ? 'Finished! R plays again' : 'Arrows run, Space jumps';
        this.text.setText([hint, ...counters].join('    '));
    }
}

export const phaser = new Phaser.Game({
    scale: { width: 960, height: 540, mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
    plugins: { scene: [{ key: 'ledge', plugin: LedgePlugin, mapping: 'ledge' }] },
    scene: [new Level('level'), new Status('status')],
});
