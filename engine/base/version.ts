/** The engine's version. A bundle names the range of engines that may play it. */
export const ENGINE_VERSION = '0.1.0'

/** The newest document format that this engine reads. */
export const SCHEMA_VERSION = '1.0'

/** Goes up when the same seed and generator documents would give another world. */
export const SIM_VERSION = 1
