/** An instruction's text, in LLVM's spelling. */
import { formatAddress } from '../../model/library.js';
import { addressIn, extenderValue, type Instruction, isHvx, type Packet, valueIn } from './decode.js';
import { EXTENDER } from './forms.js';
import { operandValue } from './template.js';

const PRODUCT =
  /^(?:if \([^)]*\) )?(?:[rv]%(\d+)(?::%(\d+))?|vtmp)[^ (]* [-+&|^]?= |^v(?:shuff|deal)\(v%(\d+),v%(\d+)/;

/** A new value names its producer by distance, counting no extenders and, for a vector, only HVX instructions. */
function producedRegister(packet: Packet, consumer: Instruction, field: number): string {
  const earlier = packet.instructions.filter(
    (each) => each.index < consumer.index && each.form !== EXTENDER && (isHvx(each) || !isHvx(consumer)),
  );
  const producer = earlier[earlier.length - (field >> 1)];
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

export function instructionText(packet: Packet, instruction: Instruction): string {
  const { form, word, wide } = instruction;
  if (form === EXTENDER) return `immext(#${formatAddress(extenderValue(word) >>> 0)})`;
  const shape = wide === null ? form.shape : form.shape.replace('gp+', '');
  return shape.replace(/%(\d+)/g, (_, index: string) => {
    const operand = form.operands[Number(index)]!;
    if (operand.literal !== null) return operand.literal;
    if (operand.style === 'target') return formatAddress(addressIn(packet, instruction, operand));
    const value = valueIn(instruction, operand);
    if (operand.style === 'newValue') return producedRegister(packet, instruction, value);
    if (operand.style === 'register') return String(value);
    if (wide === null || operand !== form.wide) return signedHex(value);
    return `#${signedHex(operand.extension === 'signed' ? value : value >>> 0)}`;
  });
}

export function packetSuffix({ endsLoops }: Packet): string {
  return ['', ':endloop0', ':endloop1', ':endloop01'][endsLoops]!;
}
