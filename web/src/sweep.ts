/** Whether a test that repeats one check over many pages or cells is to take a fixed sample of them. */
export const SAMPLED = process.env.TABLETOPE_TEST_SWEEP === "sample";
