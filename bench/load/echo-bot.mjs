// The yardstick: a discord.js bot, as its guide would have it, that answers everything with one fixed embed.
import { Client, Events, GatewayIntentBits } from "discord.js";

const embeds = [{ title: "A rule", description: "The same words every time. ".repeat(20), footer: { text: "Echo" } }];
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });

client.on(Events.InteractionCreate, (interaction) =>
  interaction.isAutocomplete() ? interaction.respond([{ name: "A rule", value: "1" }]) : interaction.reply({ embeds }),
);
client.once(Events.ClientReady, () => console.log("Ready: oauth2/authorize"));
await client.login(process.env.DISCORD_TOKEN);
