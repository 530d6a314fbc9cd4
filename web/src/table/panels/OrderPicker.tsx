import type { Order } from "../../api/types";

interface Props {
  order: Order;
  label?: string;
  giveOrders: (orders: Record<string, string>) => void;
}

export function OrderPicker({ order, label = order.label, giveOrders }: Props) {
  return (
    <label className="field">
      <span>{label}</span>
      <select
        value={order.policy}
        onChange={(event) => giveOrders({ [order.id]: event.target.value })}
      >
        {order.policies.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}
