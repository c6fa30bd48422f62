/** An instruction's text, in LLVM's spelling. */
import { formatAddress } from '../../model/library.js';
import { addressIn, extenderValue, type Instruction, type Packet, valueIn } from './decode.js';
import { EXTENDER } from './forms.js';
import { type Operand, operandValue } from './template.js';

const PRODUCT =
  /^(?:if \([^)]*\) )?(?:[rv]%(\d+)(?::%(\d+))?|vtmp)[^ (]* [-+&|^]?= |^v(?:shuff|deal)\(v%(\d+),v%(\d+)/;

/** A new value names its producer by distance, counting no extenders and, for a vector, only HVX instructions. */
function producerOf(consumer: Instruction, distance: number): Instruction | undefined {
  const earlier = consumer.packet.instructions.filter(
    (each) => each.index < consumer.index && each.form !== EXTENDER && (each.form.hvx || !consumer.form.hvx),
  );
  return earlier[earlier.length - distance];
}

/** The field's low bit picks the second of two results. */
function producedRegister(consumer: Instruction, field: number): string {
  const producer = producerOf(consumer, field >> 1);
  const match = producer && PRODUCT.exec(producer.form.shape);
  if (!producer || !match) return '?';
  const [, high, low, first, second] = match;
  const operand = field & 1 ? (high ?? second) : (low ?? high ?? first);
  return operand === undefined
    ? 'tmp'
    : String(operandValue(producer.form.operands[Number(operand)]!, producer.bits));
}

function signedHex(value: number): string {
  return value < 0 ? `-${formatAddress(-value)}` : formatAddress(value);
}

function operandText(instruction: Instruction, operand: Operand): string {
  if (operand.literal !== null) return operand.literal;
  if (operand.style === 'target') return formatAddress(addressIn(instruction, operand));
  const value = valueIn(instruction, operand);
  if (operand.style === 'newValue') return producedRegister(instruction, value);
  if (operand.style === 'register') return String(value);
  if (instruction.wide === null || operand !== instruction.form.wide) return signedHex(value);
  return `#${signedHex(operand.extension === 'signed' ? value : value >>> 0)}`;
}

export function instructionText(instruction: Instruction): string {
  const { form, word, wide } = instruction;
  if (form === EXTENDER) return `immext(#${formatAddress(extenderValue(word) >>> 0)})`;
  let text = form.pieces[0]!;
  for (let at = 0; at < form.operands.length; at++)
    text += operandText(instruction, form.operands[at]!) + form.pieces[at + 1];
  return wide === null ? text : text.replace('gp+', '');
}

export function packetSuffix({ endsLoops }: Packet): string {
  return ['', ':endloop0', ':endloop1', ':endloop01'][endsLoops]!;
}
