// Prints what LLVM knows of instructions' registers and timing, which none of its tools will for Hexagon.
// Reads a packet a line, as hex words. Writes a JSON line for each: null if LLVM refuses the packet, and else the
// instructions of its last word, with their itineraries on each CPU that is named as an argument.
#include <iostream>
#include <sstream>

#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCInstrItineraries.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

struct Describer {
  const MCRegisterInfo &registers;
  const MCInstrInfo &instructions;
  std::vector<InstrItineraryData> cpus;

  // The single registers that make up a pair or a quad.
  json::Array parts(MCRegister whole) const {
    json::Array names;
    for (MCRegister part : registers.subregs_inclusive(whole)) names.push_back(registers.getName(part));
    return names;
  }

  json::Object itinerary(const InstrItineraryData &cpu, unsigned schedClass, unsigned operands) const {
    json::Array stages, cycles, bypasses;
    for (auto *stage = cpu.beginStage(schedClass); stage != cpu.endStage(schedClass); ++stage)
      stages.push_back(stage->getUnits());
    for (unsigned operand = 0; operand < operands; operand++) {
      auto cycle = cpu.getOperandCycle(schedClass, operand);
      cycles.push_back(cycle.value_or(0));
      bypasses.push_back(cycle ? cpu.Forwardings[cpu.Itineraries[schedClass].FirstOperandCycle + operand] : 0);
    }
    return json::Object{{"stages", std::move(stages)}, {"cycles", std::move(cycles)}, {"bypasses", std::move(bypasses)}};
  }

  json::Object describe(const MCInst &instruction) const {
    const MCInstrDesc &description = instructions.get(instruction.getOpcode());
    json::Array operands, itineraries;
    auto add = [&](json::Array names, bool written, bool implicit) {
      operands.push_back(json::Object{{"registers", std::move(names)}, {"written", written}, {"implicit", implicit}});
    };
    for (unsigned index = 0; index < instruction.size(); index++) {
      const MCOperand &operand = instruction.getOperand(index);
      add(operand.isReg() ? parts(operand.getReg()) : json::Array(), index < description.getNumDefs(), false);
    }
    for (MCPhysReg each : description.implicit_defs()) add(parts(each), true, true);
    for (MCPhysReg each : description.implicit_uses()) add(parts(each), false, true);
    for (const auto &cpu : cpus) itineraries.push_back(itinerary(cpu, description.getSchedClass(), instruction.size()));
    return json::Object{{"opcode", instructions.getName(instruction.getOpcode())},
                        {"operands", std::move(operands)},
                        {"itineraries", std::move(itineraries)}};
  }

  json::Array describeWord(const MCInst &word) const {
    bool isDuplex = word.size() == 2 && word.getOperand(0).isInst();
    if (!isDuplex) return json::Array{json::Value(describe(word))};
    return json::Array{describe(*word.getOperand(1).getInst()), describe(*word.getOperand(0).getInst())};
  }
};

int main(int count, char **arguments) {
  LLVMInitializeHexagonTargetInfo();
  LLVMInitializeHexagonTargetMC();
  LLVMInitializeHexagonDisassembler();
  Triple triple("hexagon-unknown-elf");
  std::string error;
  const Target *target = TargetRegistry::lookupTarget(triple, error);
  auto *registers = target->createMCRegInfo(triple);
  auto *assembly = target->createMCAsmInfo(*registers, triple, MCTargetOptions());
  auto *subtarget = target->createMCSubtargetInfo(
      triple, "hexagonv81", "+hvxv81,+hvx-length128b,+hvx-qfloat,+hvx-ieee-fp,+audio,+zreg,+cabac");
  Describer describer{*registers, *target->createMCInstrInfo(), {}};
  for (int cpu = 1; cpu < count; cpu++) describer.cpus.push_back(subtarget->getInstrItineraryForCPU(arguments[cpu]));
  MCContext context(triple, assembly, registers, subtarget);
  auto *disassembler = target->createMCDisassembler(*subtarget, context);

  for (std::string line; std::getline(std::cin, line);) {
    std::vector<uint32_t> words;
    std::istringstream fields(line);
    for (uint32_t word; fields >> std::hex >> word;) words.push_back(word);
    ArrayRef<uint8_t> bytes(reinterpret_cast<const uint8_t *>(words.data()), words.size() * 4);
    MCInst packet;
    uint64_t size;
    if (disassembler->getInstructionBundle(packet, size, bytes, 0, nulls()) != MCDisassembler::Success) {
      outs() << "null\n";
      continue;
    }
    outs() << json::Value(describer.describeWord(*packet.getOperand(packet.size() - 1).getInst())) << "\n";
  }
}
