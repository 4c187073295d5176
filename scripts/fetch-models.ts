import { fillFolder, modelFolder } from '../src/cli/model-folder.ts';
import { DEFAULT_MODEL, defaultModelFiles } from '../src/core/embedding/default-model.ts';
import { hubFolder } from '../src/core/embedding/hub.ts';
import { messageOf } from '../src/core/fault.ts';
import { createJob } from '../src/core/job.ts';

const { id, revision, name } = DEFAULT_MODEL;
let announced = false;

try {
  const job = createJob(({ total }) => {
    if (!announced) console.error(`Downloading ${id} (${Math.round(total / 1e6)} MB) into public/models.`);
    announced = true;
  });
  await fillFolder(modelFolder(name), defaultModelFiles(hubFolder(id, revision)), job);
} catch (error) {
  // The app is of use without the model, so this must not stop it from starting.
  console.error(`The embedding model is missing. ${messageOf(error)}`);
  console.error('The app starts without it. Run `npm run models` later, or get the model in its Settings.');
}
