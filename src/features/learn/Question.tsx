import { Check, X } from 'lucide-react';
import { ANSWERS, type Answer } from '../../core/lessons/lesson.ts';
import { Notice } from '../../ui/Notice.tsx';

export const answerName = (answer: Answer) => (answer === 'none' ? 'Not a clone' : `Type ${answer[1]}`);

interface Props {
  answer: Answer;
  reason: string;
  given?: Answer;
  onAnswer(given: Answer): void;
}

export function Question({ answer, reason, given, onAnswer }: Props) {
  const toneOf = (choice: Answer) => (given && choice === answer ? 'good' : choice === given ? 'bad' : undefined);
  return (
    <>
      <section className="quiz-answers" aria-label="Answers">
        {(Object.keys(ANSWERS) as Answer[]).map((choice) => (
          <button
            key={choice}
            type="button"
            className={toneOf(choice)}
            aria-disabled={given !== undefined}
            onClick={() => given ?? onAnswer(choice)}
          >
            <strong className="row">
              {toneOf(choice) && (choice === answer ? <Check /> : <X />)}
              {answerName(choice)}
            </strong>
            <span className="hint">{ANSWERS[choice]}</span>
          </button>
        ))}
      </section>
      {given && (
        <Notice tone={given === answer ? 'good' : 'warn'}>
          <strong>{given === answer ? 'Right.' : `No: the answer is “${answerName(answer)}”.`}</strong> {reason}
        </Notice>
      )}
    </>
  );
}
