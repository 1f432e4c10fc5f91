import { Refusal } from '../src/refusal.js';
import { FORGET, forgetCancelledView, forgetQuestion, forgottenView } from '../src/views/store/privacy.js';
import { defineCommand, defineControl } from './common/define.js';

export const forget = defineCommand({
  name: 'forget',
  description: 'Delete all that the bot has stored about you',
  options: {},
  examples: ['/forget'],
  alwaysPrivate: true,
  run: async (_, { services, asker }) => forgetQuestion(asker.userId, await services.store.holdings(asker.userId)),
  controls: [
    defineControl(FORGET, async ([userId, confirmed], { services, asker, interactionId }) => {
      if (userId !== asker.userId) throw new Refusal('That question was for someone else.', { example: '/forget' });
      if (!confirmed) return forgetCancelledView();
      return forgottenView(await services.store.forget({ userId, interactionId }));
    }),
  ],
});
