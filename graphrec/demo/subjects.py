"""The technical fields that generated patents are about."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Field:
    """A field's vocabulary. The subclass is a real CPC one; the groups under it are made up."""

    name: str
    subclass: str
    products: list[str]
    parts: list[str]
    methods: list[str]
    measures: list[str]

    def class_of(self, product: str) -> str:
        return f"{self.subclass}{self.products.index(product) * 2 + 1}/00"


def _field(name: str, subclass: str, *lists: str) -> Field:
    return Field(name, subclass, *(text.split(", ") for text in lists))


FIELDS = [
    _field(
        "energy storage",
        "H01M",
        "solid-state battery, lithium cell, battery pack, fuel cell, flow battery, fast charger",
        "anode, cathode, electrolyte, separator, current collector, cooling plate, binder, busbar",
        "cell balancing, thermal management, dendrite suppression, impedance tracking, dry coating",
        "energy density, cycle life, charging speed, cold-weather capacity",
    ),
    _field(
        "machine learning",
        "G06N",
        "neural network accelerator, language model, inference engine, image classifier, "
        "training cluster, speech recognizer",
        "attention layer, weight buffer, tensor core, embedding table, decoder, gradient store, "
        "activation unit, tokenizer",
        "sparse pruning, quantization, distillation, federated learning, speculative decoding",
        "prediction accuracy, inference throughput, convergence, sample efficiency",
    ),
    _field(
        "wireless networks",
        "H04W",
        "base station, antenna array, satellite terminal, mesh router, radio transceiver, "
        "cellular modem",
        "phase shifter, power amplifier, uplink scheduler, pilot signal, waveguide, mixer, "
        "duplexer, codebook",
        "beamforming, channel estimation, handover, interference cancellation, spectrum sharing",
        "coverage, spectral efficiency, link reliability, roaming speed",
    ),
    _field(
        "robotics",
        "B25J",
        "robot arm, warehouse robot, soft gripper, inspection drone, exoskeleton, walking robot",
        "joint actuator, torque sensor, end effector, wrist, gearbox, tendon, tactile pad, chassis",
        "motion planning, force control, collision avoidance, grasp selection, visual servoing",
        "payload, positioning accuracy, dexterity, operator safety",
    ),
    _field(
        "medical devices",
        "A61B",
        "glucose monitor, ultrasound probe, cardiac catheter, insulin pump, hearing implant, "
        "surgical stapler",
        "electrode, cannula, transducer, balloon, skin patch, lumen, guidewire, drug reservoir",
        "arrhythmia detection, dose titration, tissue ablation, artifact removal, sterilization",
        "patient comfort, diagnostic sensitivity, biocompatibility, wear time",
    ),
    _field(
        "semiconductors",
        "H01L",
        "power transistor, memory array, chiplet package, image sensor, silicon wafer, logic die",
        "gate stack, interposer, dielectric, trench, substrate, solder bump, fin, photoresist",
        "plasma etching, atomic layer deposition, hybrid bonding, ion implantation, lithography",
        "yield, switching speed, heat dissipation, breakdown voltage",
    ),
    _field(
        "computer security",
        "H04L",
        "key vault, firewall, identity wallet, secure enclave, payment token, intrusion detector",
        "certificate, nonce, audit log, cipher, credential, trust anchor, policy engine, sandbox",
        "key rotation, remote attestation, anomaly scoring, lattice encryption, threshold signing",
        "tamper resistance, privacy, detection rate, sign-in speed",
    ),
    _field(
        "water treatment",
        "C02F",
        "desalination plant, membrane filter, wastewater reactor, water softener, "
        "ultraviolet purifier, sludge digester",
        "hollow fiber, resin bed, aerator, brine channel, biofilm carrier, settling tank, "
        "sorbent, dosing valve",
        "reverse osmosis, backwashing, electrodialysis, ozone oxidation, flocculation",
        "salt rejection, fouling resistance, permeate flow, nitrate removal",
    ),
    _field(
        "optics",
        "G02B",
        "lidar scanner, head-mounted display, zoom lens, fiber laser, spectrometer, "
        "photonic switch",
        "grating, mirror, collimator, photodiode, prism, polarizer, resonator, aperture",
        "wavefront correction, eye tracking, beam steering, speckle reduction, autofocus",
        "field of view, brightness, angular resolution, contrast",
    ),
    _field(
        "wind power",
        "F03D",
        "wind turbine, rotor blade, floating platform, yaw drive, offshore tower, "
        "direct-drive generator",
        "spar cap, nacelle, pitch bearing, mooring line, hub, trailing edge, damper, stator",
        "wake steering, load shedding, de-icing, vibration monitoring, gust forecasting",
        "annual output, fatigue life, storm tolerance, grid stability",
    ),
    _field(
        "data systems",
        "G06F",
        "graph database, query optimizer, storage cluster, search index, stream processor, "
        "file system",
        "write-ahead log, cache, replica, shard, snapshot, hash table, lock manager, checkpoint",
        "compaction, deduplication, consensus voting, cardinality estimation, erasure coding",
        "query speed, durability, availability, compression ratio",
    ),
    _field(
        "agriculture",
        "A01G",
        "drip irrigator, vertical farm, seed planter, fruit harvester, greenhouse, crop sprayer",
        "nozzle, soil probe, grow light, hopper, root tray, canopy camera, furrow opener, boom",
        "weed recognition, nutrient dosing, moisture mapping, pollination, ripeness grading",
        "crop yield, germination, drought tolerance, shelf life",
    ),
]
