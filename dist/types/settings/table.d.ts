/** The ways in which a value is written, each with its name in `--help`. `kinds.ts` has a reader for each. */
export declare const PLACEHOLDERS: {
    text: string;
    name: string;
    path: string;
    secret: string;
    url: string;
    mode: string;
    proof: string;
    sandbox: string;
    boolean: string;
    score: string;
    'score-or-off': string;
    count: string;
    'count-or-zero': string;
    dollars: string;
    duration: string;
    json: string;
    price: string;
    list: string;
    globs: string;
    'globs-or-none': string;
    accounts: string;
    variables: string;
    command: string;
    commands: string;
    branch: string;
    ref: string;
};
export type Kind = keyof typeof PLACEHOLDERS;
export interface Setting {
    kind: Kind;
    /** The default, as a user would type it. */
    default?: string;
    /** What applies when there is neither a value nor a default, in words. */
    otherwise?: string;
    about: string;
}
export declare const SETTING_GROUPS: {
    Main: {
        goal: {
            kind: "text";
            about: string;
        };
        validate: {
            kind: "commands";
            about: string;
        };
        apiKey: {
            kind: "secret";
            otherwise: string;
            about: string;
        };
        baseUrl: {
            kind: "url";
            otherwise: string;
            about: string;
        };
        model: {
            kind: "name";
            default: string;
            about: string;
        };
        threshold: {
            kind: "score";
            default: string;
            about: string;
        };
    };
    Task: {
        mode: {
            kind: "mode";
            default: string;
            about: string;
        };
        goalFile: {
            kind: "path";
            about: string;
        };
        trigger: {
            kind: "name";
            about: string;
        };
        issue: {
            kind: "count";
            about: string;
        };
    };
    Models: {
        reviewModel: {
            kind: "name";
            otherwise: string;
            about: string;
        };
        applyModel: {
            kind: "name";
            otherwise: string;
            about: string;
        };
        fallbackModel: {
            kind: "name";
            about: string;
        };
        modelOptions: {
            kind: "json";
            about: string;
        };
        modelTimeout: {
            kind: "duration";
            default: string;
            about: string;
        };
        price: {
            kind: "price";
            otherwise: string;
            about: string;
        };
    };
    Guidance: {
        instructions: {
            kind: "text";
            about: string;
        };
        promptsDir: {
            kind: "path";
            about: string;
        };
        images: {
            kind: "list";
            about: string;
        };
        selfReflect: {
            kind: "boolean";
            default: string;
            about: string;
        };
    };
    Scope: {
        workingDirectory: {
            kind: "path";
            default: string;
            about: string;
        };
        paths: {
            kind: "globs";
            otherwise: string;
            about: string;
        };
        exclude: {
            kind: "globs";
            about: string;
        };
        protectedPaths: {
            kind: "globs-or-none";
            default: string;
            about: string;
        };
    };
    Commands: {
        prepare: {
            kind: "commands";
            about: string;
        };
        format: {
            kind: "command";
            about: string;
        };
        regenerate: {
            kind: "commands";
            about: string;
        };
        validateEnv: {
            kind: "variables";
            about: string;
        };
        validateTimeout: {
            kind: "duration";
            default: string;
            about: string;
        };
        maxRepairs: {
            kind: "count-or-zero";
            default: string;
            about: string;
        };
        proof: {
            kind: "proof";
            default: string;
            about: string;
        };
        modelCommands: {
            kind: "boolean";
            otherwise: string;
            about: string;
        };
        sandbox: {
            kind: "sandbox";
            default: string;
            about: string;
        };
    };
    Budget: {
        rounds: {
            kind: "count";
            default: string;
            about: string;
        };
        contextTokens: {
            kind: "count";
            default: string;
            about: string;
        };
        lookUps: {
            kind: "count-or-zero";
            default: string;
            about: string;
        };
        maxTokens: {
            kind: "count";
            default: string;
            about: string;
        };
        maxCost: {
            kind: "dollars";
            otherwise: string;
            about: string;
        };
        maxChangedLines: {
            kind: "count";
            default: string;
            about: string;
        };
    };
    'Pull request': {
        githubToken: {
            kind: "secret";
            otherwise: string;
            about: string;
        };
        branch: {
            kind: "branch";
            otherwise: string;
            about: string;
        };
        base: {
            kind: "ref";
            otherwise: string;
            about: string;
        };
        labels: {
            kind: "list";
            about: string;
        };
        reviewers: {
            kind: "accounts";
            about: string;
        };
        draft: {
            kind: "boolean";
            default: string;
            about: string;
        };
        signCommits: {
            kind: "boolean";
            default: string;
            about: string;
        };
        autoMergeThreshold: {
            kind: "score-or-off";
            otherwise: string;
            about: string;
        };
        maxOpenPrs: {
            kind: "count-or-zero";
            default: string;
            about: string;
        };
        dryRun: {
            kind: "boolean";
            default: string;
            about: string;
        };
        proposal: {
            kind: "path";
            otherwise: string;
            about: string;
        };
    };
    Gate: {
        pullRequest: {
            kind: "count";
            otherwise: string;
            about: string;
        };
        suggestionsThreshold: {
            kind: "score-or-off";
            default: string;
            about: string;
        };
        overrideLabel: {
            kind: "name";
            about: string;
        };
    };
};
export declare const ROWS: {
    pullRequest: {
        kind: "count";
        otherwise: string;
        about: string;
    };
    suggestionsThreshold: {
        kind: "score-or-off";
        default: string;
        about: string;
    };
    overrideLabel: {
        kind: "name";
        about: string;
    };
    githubToken: {
        kind: "secret";
        otherwise: string;
        about: string;
    };
    branch: {
        kind: "branch";
        otherwise: string;
        about: string;
    };
    base: {
        kind: "ref";
        otherwise: string;
        about: string;
    };
    labels: {
        kind: "list";
        about: string;
    };
    reviewers: {
        kind: "accounts";
        about: string;
    };
    draft: {
        kind: "boolean";
        default: string;
        about: string;
    };
    signCommits: {
        kind: "boolean";
        default: string;
        about: string;
    };
    autoMergeThreshold: {
        kind: "score-or-off";
        otherwise: string;
        about: string;
    };
    maxOpenPrs: {
        kind: "count-or-zero";
        default: string;
        about: string;
    };
    dryRun: {
        kind: "boolean";
        default: string;
        about: string;
    };
    proposal: {
        kind: "path";
        otherwise: string;
        about: string;
    };
    rounds: {
        kind: "count";
        default: string;
        about: string;
    };
    contextTokens: {
        kind: "count";
        default: string;
        about: string;
    };
    lookUps: {
        kind: "count-or-zero";
        default: string;
        about: string;
    };
    maxTokens: {
        kind: "count";
        default: string;
        about: string;
    };
    maxCost: {
        kind: "dollars";
        otherwise: string;
        about: string;
    };
    maxChangedLines: {
        kind: "count";
        default: string;
        about: string;
    };
    prepare: {
        kind: "commands";
        about: string;
    };
    format: {
        kind: "command";
        about: string;
    };
    regenerate: {
        kind: "commands";
        about: string;
    };
    validateEnv: {
        kind: "variables";
        about: string;
    };
    validateTimeout: {
        kind: "duration";
        default: string;
        about: string;
    };
    maxRepairs: {
        kind: "count-or-zero";
        default: string;
        about: string;
    };
    proof: {
        kind: "proof";
        default: string;
        about: string;
    };
    modelCommands: {
        kind: "boolean";
        otherwise: string;
        about: string;
    };
    sandbox: {
        kind: "sandbox";
        default: string;
        about: string;
    };
    workingDirectory: {
        kind: "path";
        default: string;
        about: string;
    };
    paths: {
        kind: "globs";
        otherwise: string;
        about: string;
    };
    exclude: {
        kind: "globs";
        about: string;
    };
    protectedPaths: {
        kind: "globs-or-none";
        default: string;
        about: string;
    };
    instructions: {
        kind: "text";
        about: string;
    };
    promptsDir: {
        kind: "path";
        about: string;
    };
    images: {
        kind: "list";
        about: string;
    };
    selfReflect: {
        kind: "boolean";
        default: string;
        about: string;
    };
    reviewModel: {
        kind: "name";
        otherwise: string;
        about: string;
    };
    applyModel: {
        kind: "name";
        otherwise: string;
        about: string;
    };
    fallbackModel: {
        kind: "name";
        about: string;
    };
    modelOptions: {
        kind: "json";
        about: string;
    };
    modelTimeout: {
        kind: "duration";
        default: string;
        about: string;
    };
    price: {
        kind: "price";
        otherwise: string;
        about: string;
    };
    mode: {
        kind: "mode";
        default: string;
        about: string;
    };
    goalFile: {
        kind: "path";
        about: string;
    };
    trigger: {
        kind: "name";
        about: string;
    };
    issue: {
        kind: "count";
        about: string;
    };
    goal: {
        kind: "text";
        about: string;
    };
    validate: {
        kind: "commands";
        about: string;
    };
    apiKey: {
        kind: "secret";
        otherwise: string;
        about: string;
    };
    baseUrl: {
        kind: "url";
        otherwise: string;
        about: string;
    };
    model: {
        kind: "name";
        default: string;
        about: string;
    };
    threshold: {
        kind: "score";
        default: string;
        about: string;
    };
};
export declare const SETTINGS: Record<keyof typeof ROWS, Setting>;
export declare const SETTING_NAMES: (keyof typeof ROWS)[];
/** `maxRepairs` in the library is `max-repairs` in a workflow and on the command line. */
export declare function dashed(name: string): string;
