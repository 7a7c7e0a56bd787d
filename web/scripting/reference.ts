// The script API in one line each, for the editor's completion. docs/scripts.md has it in full.
import type { Role } from './script.ts';

export interface Member {
  name: string;
  /** Of a function. */
  parameters?: string;
  help: string;
  only?: Role;
}

const position: Member[] = [
  { name: 'x', help: 'Units east of the west wall.' },
  { name: 'y', help: 'Units north of the south wall.' },
];

const tank: Member[] = [
  ...position,
  { name: 'heading', help: 'Radians: 0 is east, and counter-clockwise is positive.' },
  { name: 'speed', help: 'Units a tick. Negative when backing.' },
  { name: 'energy', help: 'It usually starts at 100.' },
];

/** By the name that usually stands before the dot. `globals` have none. */
export const members: Readonly<Record<string, readonly Member[]>> = {
  globals: [
    {
      name: 'Neighbors',
      parameters: 'weights',
      help: 'A log with nearest-neighbour search. Make it with new.',
    },
    {
      name: 'slider',
      parameters: 'value, { min, max, step }',
      help: 'A number that shows as a slider. Declare it on a line of its own.',
    },
    { name: 'console', help: 'console.log shows values under the editor.' },
    { name: 'Math', help: 'Math.random follows the scene’s seed.' },
  ],
  bot: [
    ...tank,
    { name: 'gunHeading', help: 'Radians, relative to the floor.' },
    { name: 'gunHeat', help: 'The gun can fire at 0. It usually cools by 0.1 a tick.' },
    { name: 'radarHeading', help: 'Radians, relative to the floor.' },
    { name: 'tick', help: 'From the start of the battle.' },
    { name: 'round', help: 'From 0.' },
    { name: 'arena', help: 'Its width and height.' },
    {
      name: 'enemy',
      help: 'The bot that the radar is locked on. Undefined if it was not seen on this tick.',
    },
    { name: 'scans', help: 'Every bot that the radar saw on this tick.' },
    { name: 'events', help: 'The bullet hits, collisions, wall hits and deaths of this tick.' },
    {
      name: 'next',
      help: 'Where the bot will be on the next tick, when the shot leaves.',
      only: 'gun',
    },
    {
      name: 'drive',
      parameters: 'heading, speed = 8',
      help: 'Travels that way for one tick.',
      only: 'movement',
    },
    {
      name: 'goTo',
      parameters: 'point',
      help: 'One tick of GoTo, which brakes onto the point.',
      only: 'movement',
    },
    {
      name: 'smooth',
      parameters: 'heading, { margin, lookahead, side }',
      help: 'Gives that heading after wall smoothing.',
    },
    {
      name: 'aim',
      parameters: 'heading, power',
      help: 'Turns the gun, and fires once it is cool and on the heading.',
      only: 'gun',
    },
    {
      name: 'turnRadar',
      parameters: 'turn',
      help: 'Turns the radar by so many radians, up to 45°, in place of its own choice.',
    },
    { name: 'drawPoint', parameters: 'point', help: 'Marks the floor, for this tick.' },
    { name: 'drawLine', parameters: 'from, to', help: 'Draws on the floor, for this tick.' },
    { name: 'drawText', parameters: 'text, point', help: 'Writes on the floor, for this tick.' },
  ],
  enemy: [...tank, { name: 'id', help: 'Its place among the scene’s bots, from 0.' }],
  next: position,
  arena: [
    { name: 'width', help: 'From west to east.' },
    { name: 'height', help: 'From south to north.' },
  ],
  console: [
    { name: 'log', parameters: '...values', help: 'Shows them under the editor, for this tick.' },
  ],
  Neighbors: [
    {
      name: 'add',
      parameters: 'point, value',
      help: 'Stores any value under a point, which has a number for each weight.',
    },
    {
      name: 'nearest',
      parameters: 'point, k',
      help: 'The k nearest, as { value, distance }, nearest first.',
    },
    { name: 'size', help: 'How many points it holds.' },
  ],
};
