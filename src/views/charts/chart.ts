// Asks for a chart, described as plain data. The drawing, and the libraries behind it, load only in a worker.
import type { APIEmbedImage } from 'discord-api-types/v10';
import type { ReplyFile } from '../../discord/replies/reply.js';
import type { Task, Workers } from '../../workers/tasks.js';
import type { Chart, DrawnChart } from './draw.js';

export type { Chart, DrawnChart } from './draw.js';
export type { LevelsChart } from './levels-picture.js';

export const chartTask: Task<Chart, DrawnChart> = {
  name: 'chart',
  run: async (chart) => (await import('./draw.js')).draw(chart),
};

/** A PNG with alt text, for a reply's `files`. Show it with `chartImage`. */
export async function chartFile(workers: Workers, chart: Chart): Promise<ReplyFile> {
  return (await workers.run(chartTask, chart)).file;
}

export function chartImage(file: ReplyFile): APIEmbedImage {
  return { url: `attachment://${file.name}` };
}
