import type { Buttons, Control } from 'ledge-runtime';

import { find } from '../ui/dom.js';
import type { Devices } from './devices.js';

const reach = 28; // CSS px beyond a button's edge that still press it, since a thumb cannot feel where it is
const touchControls = ['left', 'right', 'up', 'down', 'jump', 'dash'] as const;

interface TouchButton {
    readonly control: Control;
    readonly element: HTMLElement;
}

function buttonNear(
    buttons: readonly TouchButton[],
    { clientX: x, clientY: y }: PointerEvent,
): TouchButton | undefined {
    let nearest: TouchButton | undefined;
    let least = reach;
    for (const button of buttons) {
        const { left, right, top, bottom } = button.element.getBoundingClientRect();
        const distance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
        if (distance < least) [nearest, least] = [button, distance];
    }
    return nearest;
}

/** Shows the buttons on a touch screen, until a key is pressed. */
function showWhileTouched(): void {
    const show = (shown: boolean): void => {
        document.body.classList.toggle('touch', shown);
    };
    show(matchMedia('(pointer: coarse)').matches);
    // Not as the finger lands, or the card's button would move from under it.
    addEventListener('click', (event) => {
        if (event.pointerType === 'touch') show(true);
    });
    addEventListener('keydown', () => {
        show(false);
    });
}

/** Each finger presses the button that it is on, and may slide to another. Only those in `used` are offered. */
export function listenToTouch(devices: Devices, used: Buttons): void {
    const area = find('#touch');
    const all = touchControls.map((control) => ({ control, element: find(`#touch [data-control=${control}]`) }));
    for (const { control, element } of all) element.hidden = !used[control];
    const buttons = all.filter(({ element }) => !element.hidden);

    const fingers = new Map<number, TouchButton | undefined>();
    const report = (): void => {
        const held = buttons.filter((button) => [...fingers.values()].includes(button));
        for (const button of buttons) button.element.classList.toggle('held', held.includes(button));
        devices.set(
            'touch',
            held.map(({ control }) => control),
        );
    };
    const place = (event: PointerEvent): void => {
        fingers.set(event.pointerId, buttonNear(buttons, event));
        report();
    };
    const lift = (event: PointerEvent): void => {
        fingers.delete(event.pointerId);
        report();
    };

    area.addEventListener('pointerdown', place);
    area.addEventListener('pointermove', (event) => {
        if (fingers.has(event.pointerId)) place(event);
    });
    addEventListener('pointerup', lift);
    addEventListener('pointercancel', lift);
    // A long press would open a menu, and a quick second tap would zoom on iOS.
    for (const type of ['contextmenu', 'touchstart']) {
        area.addEventListener(type, (event) => {
            event.preventDefault();
        });
    }
    showWhileTouched();
}
