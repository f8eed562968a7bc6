import type { Environment, Progress, Round } from '../core/types.js';
import type { ROWS } from './table.js';
export type Mode = 'auto' | 'run' | 'propose' | 'publish' | 'gate';
/** The most milliseconds in a timeout. Node fires a longer timer at once. */
export declare const LONGEST_TIMER: number;
/** US dollars for a million tokens. */
export interface Price {
    input: number;
    output: number;
    cached?: number;
}
/** What a value of each kind is once it is read. The kinds that are not listed are strings. */
interface Values extends Record<'score' | 'count' | 'count-or-zero' | 'dollars', number>, Record<'list' | 'globs' | 'globs-or-none' | 'accounts' | 'variables' | 'commands', string[]> {
    mode: Mode;
    proof: 'report' | 'require' | 'off';
    sandbox: 'on' | 'offline' | 'off';
    boolean: boolean;
    'score-or-off': number | 'off';
    /** In milliseconds. */
    duration: number;
    json: Record<string, unknown>;
    /** By model name. The key `*` is for every model that is not named. */
    price: Record<string, Price>;
}
type Rows = typeof ROWS;
type ValueOf<Row> = Row extends {
    kind: infer Kind extends keyof Values;
} ? Values[Kind] : string;
/** It has a default, or it is a collection, which is empty when it is not given. */
type AlwaysSet<Row> = Row extends {
    default: string;
} ? true : ValueOf<Row> extends object ? true : false;
/** Every input of the table, checked, with its default filled in. */
export type Settings = {
    [Name in keyof Rows as AlwaysSet<Rows[Name]> extends true ? Name : never]: ValueOf<Rows[Name]>;
} & {
    [Name in keyof Rows as AlwaysSet<Rows[Name]> extends true ? never : Name]?: Exclude<ValueOf<Rows[Name]>, 'off'>;
};
/** Any input by its camel-case name, as its own type or as the text that a workflow would give. */
export type Inputs = {
    [Name in keyof Settings]?: Settings[Name] | string;
};
export interface Options extends Inputs {
    /** Cancels the run. The checkout is restored first. */
    signal?: AbortSignal;
    onProgress?: (event: Progress) => void;
    /** A saved transcript to take the model's replies from. */
    replay?: string;
    /** A saved transcript to go on from. Only the replies that it lacks are asked of the endpoint. */
    resume?: string;
    /** Stands in for `process.env`. */
    env?: Environment;
}
export interface RunOptions extends Options {
    /** Opens or updates the pull request, working from the last commit. `mode: 'run'` does the same. */
    publish?: boolean;
    /** Called before each round, with the rounds that passed so far. It may name another model for this one. */
    onRound?: (next: {
        round: number;
        passed: readonly Round[];
    }) => RoundChoice | Promise<RoundChoice>;
}
export type RoundChoice = {
    model?: string;
} | undefined | void;
export declare function hasCommands({ prepare, format, regenerate, validate }: Settings): boolean;
/** Whether a run opens or updates a pull request. `publish` is the option of that name. */
export declare function publishes(mode: Mode, publish: boolean | undefined): boolean;
export {};
