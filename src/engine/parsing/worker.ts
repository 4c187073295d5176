import { expose } from 'comlink';
import { outlineHere } from '../../core/code/outline.ts';

expose(outlineHere);
